-- A sorted set of members that lapse unless renewed, by Redis's clock and no worker's.
-- Renews the member for `life` seconds, if one is given, and returns up to `most`, newest first.
-- It drops the lapsed members, unless `most` is negative.
local key, member, life, most = KEYS[1], ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] + time[2] / 1e6

if member ~= '' then redis.call('ZADD', key, now + life, member) end
if most < 0 then return end
-- A few at a time, since Redis does nothing else meanwhile.
local lapsed = math.min(redis.call('ZCOUNT', key, '-inf', now), 1000)
if lapsed > 0 then redis.call('ZREMRANGEBYRANK', key, 0, lapsed - 1) end
if most == 0 then return end
return redis.call('ZREVRANGEBYSCORE', key, '+inf', string.format('(%.6f', now), 'LIMIT', 0, most)
