-- Count running time: a worker that saw `seen` so many seconds ago knows that the count is at least
-- their sum. So no number of workers makes it outrun real time.
local key, seen, seconds = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2])

-- First, since a full Redis lets a script go on writing once it has begun.
redis.call('PERSIST', key)
local ran = tonumber(redis.call('HGET', key, 'ran')) or 0
-- A count that has gone back must not leap forward again, past tables that were hidden meanwhile.
if ran >= seen and ran < seen + seconds then redis.call('HSET', key, 'ran', seen + seconds) end
