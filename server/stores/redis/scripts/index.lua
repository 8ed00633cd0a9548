-- Give a member of the index a new score, or none, unless its score has changed since it was read.
local key, member, before, after = KEYS[1], ARGV[1], tonumber(ARGV[2]), ARGV[3]

if tonumber(redis.call('ZSCORE', key, member)) ~= before then return end
-- First, since a full Redis lets a script go on writing once it has begun.
redis.call('ZREM', key, member)
if after ~= '' then redis.call('ZADD', key, after, member) end
