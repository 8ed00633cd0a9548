-- Keep a visitor's name, if the table exists and has room for it.
local table_key, field, name, most = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])

if redis.call('EXISTS', table_key) == 0 then return end
if redis.call('HEXISTS', table_key, field) == 0
    and redis.call('HINCRBY', table_key, 'guests', 1) > most then return end
redis.call('HSET', table_key, field, name)
