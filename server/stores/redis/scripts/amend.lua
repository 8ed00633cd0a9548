-- Compare, append, and replace some earlier entries and fields, as one step. Twice is harmless.
local table_key, log_key = KEYS[1], KEYS[2]
local version, id, after, entry = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4]
local last_entry = 5 + 2 * tonumber(ARGV[5])

if redis.call('LLEN', log_key) ~= version - 1 or redis.call('HGET', table_key, 'last') ~= after then
  return redis.call('LINDEX', log_key, version - 1) == entry and 1 or 0
end

redis.call('RPUSH', log_key, entry)
redis.call('HSET', table_key, 'last', id)
-- Versions and their entries, then fields and their values.
for index = 6, last_entry, 2 do redis.call('LSET', log_key, ARGV[index] - 1, ARGV[index + 1]) end
for index = last_entry + 1, #ARGV, 2 do redis.call('HSET', table_key, ARGV[index], ARGV[index + 1]) end
return 1
