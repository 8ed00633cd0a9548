-- A sorted set of members that lapse unless renewed, by Redis's clock and no worker's.
-- Renews the member for `life` seconds, if one is given, and returns up to `most`, newest first.
local key, member, life, most = KEYS[1], ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] + time[2] / 1e6

if member ~= '' then redis.call('ZADD', key, now + life, member) end
redis.call('ZREMRANGEBYSCORE', key, '-inf', now)
return most > 0 and redis.call('ZREVRANGE', key, 0, most - 1) or {}
