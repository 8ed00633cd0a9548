-- Drop all keys but the first as one step, and return how many there were.
-- If there were any, and it is given a life, the first is their tombstone.
local tombstone_key, life, count = KEYS[1], tonumber(ARGV[1]), 0

for index = 2, #KEYS do count = count + redis.call('EXPIRE', KEYS[index], 0) end
-- Last, since a full Redis lets a script go on writing once it has begun.
if count > 0 and life > 0 then redis.call('SET', tombstone_key, redis.call('TIME')[1], 'EX', life) end
return count
