-- Mark a table as lasting, and add so many seconds to its life, once. Returns what is left of it.
local table_key, log_key, more = KEYS[1], KEYS[2], tonumber(ARGV[1])

local life = redis.call('TTL', log_key)
if life > 0 and redis.call('HSET', table_key, 'lasting', 1) == 1 then
  life = life + more
  redis.call('EXPIRE', table_key, life)
  redis.call('EXPIRE', log_key, life)
end
return life
