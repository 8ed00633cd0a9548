-- Drop these members from a sorted set of leases, but for any that was renewed since `now`.
-- Returns those that it dropped.
local key, now, dropped = KEYS[1], tonumber(ARGV[1]), {}

for index = 2, #ARGV do
  local ends = redis.call('ZSCORE', key, ARGV[index])
  if ends and tonumber(ends) <= now then
    redis.call('ZREM', key, ARGV[index])
    dropped[#dropped + 1] = ARGV[index]
  end
end
return dropped
