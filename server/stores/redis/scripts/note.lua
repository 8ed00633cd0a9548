-- Set a field of a hash.
-- First, since a full Redis lets a script go on writing once it has begun.
redis.call('PERSIST', KEYS[1])
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
