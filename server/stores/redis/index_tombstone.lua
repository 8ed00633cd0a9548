-- Index a tombstone for so many seconds, and drop some that have lapsed.
local key, member, life = KEYS[1], ARGV[1], tonumber(ARGV[2])
local now = tonumber(redis.call('TIME')[1])

-- First, since a full Redis lets a script go on writing once it has begun.
redis.call('ZREM', key, member)
redis.call('ZADD', key, now + life, member)
local lapsed = math.min(redis.call('ZCOUNT', key, '-inf', now), 1000)
if lapsed > 0 then redis.call('ZREMRANGEBYRANK', key, 0, lapsed - 1) end
