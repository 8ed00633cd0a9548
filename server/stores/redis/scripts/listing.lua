-- Set a table's listing for so many seconds, or clear it. One that was deleted gets none.
local log_key, listing_key, listing, life = KEYS[1], KEYS[2], ARGV[1], ARGV[2]

if listing == '' or redis.call('EXISTS', log_key) == 0 then
  redis.call('EXPIRE', listing_key, 0)
  return 0
end
redis.call('SET', listing_key, listing, 'EX', life)
return 1
