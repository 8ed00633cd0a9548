-- Settle which life a table has, if it exists. A long one is never taken back.
local table_key, is_lasting = KEYS[1], ARGV[1] == '1'

if redis.call('EXISTS', table_key) == 0 then return end
-- First, since a full Redis lets a script go on writing once it has begun.
redis.call('HDEL', table_key, 'unjudged')
if is_lasting then redis.call('HSET', table_key, 'lasting', 1) end
