-- Index a tombstone by when it was made: then, or now.
local key, member, at = KEYS[1], ARGV[1], ARGV[2] or redis.call('TIME')[1]

at = math.max(tonumber(at), tonumber(redis.call('ZSCORE', key, member)) or 0)
-- First, since a full Redis lets a script go on writing once it has begun.
redis.call('ZREM', key, member)
redis.call('ZADD', key, at, member)
