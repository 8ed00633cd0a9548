-- Compare, append and publish, as one step. Running it twice is harmless.
local table_key, log_key = KEYS[1], KEYS[2]
local version, id, after, entry = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4]
local sender, channel_suffix = ARGV[5], ARGV[6]

if redis.call('LLEN', log_key) ~= version - 1
    or (redis.call('HGET', table_key, 'last') or '') ~= after then
  -- The writer may be trying again after a lost reply.
  return redis.call('LINDEX', log_key, version - 1) == entry and 1 or 0
end

redis.call('RPUSH', log_key, entry)
-- The remaining arguments are fields and values: a snapshot, records, the mark of a lasting table.
redis.call('HSET', table_key, 'last', id, unpack(ARGV, 7))
if version == 1 then redis.call('HSET', table_key, 'used', redis.call('TIME')[1]) end
redis.call('PUBLISH', log_key .. channel_suffix, sender .. entry)
return 1
