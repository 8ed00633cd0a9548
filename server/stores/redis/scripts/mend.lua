-- If the log ends with this entry, make the table's other key say so.
local table_key, log_key = KEYS[1], KEYS[2]
local version, id, entry = tonumber(ARGV[1]), ARGV[2], ARGV[3]

if redis.call('LLEN', log_key) ~= version or redis.call('LINDEX', log_key, -1) ~= entry then
  return
end
redis.call('HSET', table_key, 'last', id)
