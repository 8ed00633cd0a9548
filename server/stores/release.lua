-- Drop these members from a sorted set of leases, but for any that was renewed since `now`.
local key, now = KEYS[1], tonumber(ARGV[1])

for index = 2, #ARGV do
  local ends = redis.call('ZSCORE', key, ARGV[index])
  if ends and tonumber(ends) <= now then redis.call('ZREM', key, ARGV[index]) end
end
