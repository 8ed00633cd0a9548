-- Note the store's lives, unless longer ones are noted and `may_shorten` is off.
local key, may_shorten = KEYS[1], ARGV[1] == '1'
local lives = {tonumber(ARGV[2]), tonumber(ARGV[3])}

-- First, since a full Redis lets a script go on writing once it has begun.
redis.call('PERSIST', key)
local noted = redis.call('HMGET', key, 'days', 'lasting_days')
if not noted[1] then redis.call('HSET', key, 'former_days', ARGV[4], 'former_lasting_days', ARGV[5]) end
for index = 1, 2 do
  if not may_shorten then lives[index] = math.max(lives[index], tonumber(noted[index]) or 0) end
end
redis.call('HSET', key, 'days', lives[1], 'lasting_days', lives[2])
