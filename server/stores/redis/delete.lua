-- Drop these keys as one step, and return how many there were.
local count = 0
for _, key in ipairs(KEYS) do count = count + redis.call('EXPIRE', key, 0) end
return count
