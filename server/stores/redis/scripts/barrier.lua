-- Send the replicas a write that changes nothing, for WAIT to wait for: it need not cover a read.
-- It touches no other key, which a node that is handing over this one's slot would refuse.
local key = KEYS[1]
local life = redis.call('PTTL', key)

redis.set_repl(redis.REPL_REPLICA)
if life >= 0 then
  redis.call('PEXPIRE', key, life)
elseif life == -1 then
  redis.call('EXPIRE', key, 1e9)
  redis.call('PERSIST', key)
else
  -- First, since a full Redis lets a script go on writing once it has begun.
  redis.call('EXPIRE', key, 0)
  redis.call('SET', key, '')
  redis.call('EXPIRE', key, 0)
end
