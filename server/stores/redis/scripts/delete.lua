-- Drop all keys but the first as one step, and return how many there were.
-- If there were any, and it is asked to, the first is their tombstone.
local tombstone_key, is_marked, count = KEYS[1], ARGV[1] == '1', 0

for index = 2, #KEYS do count = count + redis.call('EXPIRE', KEYS[index], 0) end
-- Last, since a full Redis lets a script go on writing once it has begun.
if count > 0 and is_marked then redis.call('SET', tombstone_key, redis.call('TIME')[1]) end
return count
