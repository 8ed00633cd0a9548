-- Counts the requests to rewrite the append-only file, and gives out turns to do it.
local key, step, number = KEYS[1], ARGV[1], tonumber(ARGV[2])
local asked, done, turn_at = unpack(redis.call('HMGET', key, 'asked', 'done', 'turn_at'))
local now = redis.call('TIME')[1]

-- A turn comes at most once in `number` seconds, whichever way the clock has jumped.
if step == 'turn' and (asked == done or math.abs(now - (turn_at or 0)) < number) then return end
-- This changes nothing, but a full Redis lets a script go on writing once it has begun.
redis.call('PERSIST', key)
if step == 'ask' then
  redis.call('HINCRBY', key, 'asked', 1)
elseif step == 'turn' then
  redis.call('HSET', key, 'turn_at', now)
  return asked
else
  redis.call('HSET', key, 'done', number)
end
