-- Store a whole table as one step. After so many entries, the arguments are fields and values.
local table_key, log_key, tombstone_key = KEYS[1], KEYS[2], KEYS[3]
local may_overwrite, age = ARGV[1] == '1', tonumber(ARGV[2])
local length, last_entry = tonumber(ARGV[3]), 4 + tonumber(ARGV[4])

if not may_overwrite and redis.call('EXISTS', table_key, log_key) > 0
    or length > 0 and redis.call('LLEN', log_key) > length then
  -- The writer may be trying again after a lost reply.
  return redis.call('LINDEX', log_key, -1) == ARGV[last_entry] and 1 or 0
end
-- A table that is in use stays so.
local held = redis.pcall('HGET', table_key, 'held')

-- Lua unpacks only so many values at once.
local function send(command, key, first, last)
  for from = first, last, 1000 do
    redis.call(command, key, unpack(ARGV, from, math.min(from + 999, last)))
  end
end

redis.call('EXPIRE', table_key, 0)
redis.call('EXPIRE', log_key, 0)
redis.call('EXPIRE', tombstone_key, 0)
send('RPUSH', log_key, 5, last_entry)
send('HSET', table_key, last_entry + 1, #ARGV)
redis.call('HSET', table_key, 'used', redis.call('TIME')[1] - age)
if type(held) == 'string' then redis.call('HSET', table_key, 'held', held) end
return 1
