-- Whether a Redis that is no cluster has a replica. It forgets one that is cut off, so the key
-- remembers: it holds the replication id of the last primary that was seen with one.
local key, info = KEYS[1], redis.call('INFO', 'replication')
local id, former_id = info:match('master_replid:(%x+)'), info:match('master_replid2:(%x+)')
local noted = redis.call('GET', key)

-- A tool that only copies the data never reports an offset.
if info:find('state=online,offset=[1-9]') then
  if noted ~= id then
    redis.call('EXPIRE', key, 0) -- A full Redis lets a script go on writing once it has begun.
    redis.call('SET', key, id)
  end
  return 1
end
-- This was the replica, and has taken over.
if noted == former_id then return 1 - redis.call('EXPIRE', key, 0) end
return noted and 1 or 0
