-- Replace these fields, if the table exists: it may have been deleted meanwhile.
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], unpack(ARGV)) end
