"""A loopback TCP proxy to put in front of Redis or a server, which loses what it is told to."""

import socket
import threading
from contextlib import suppress


class Proxy:
    """Runs in threads of its own, so it outlives any one test's event loop."""

    def __init__(self, target_port):
        self._target = ("127.0.0.1", target_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._pipes = set()
        self._is_cut = self._is_closed = False
        self._trap = None
        self._is_flowing = threading.Event()
        self._is_flowing.set()
        self.port = self._listener.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}"
        self._accepting = threading.Thread(target=self._accept, daemon=True)
        self._accepting.start()

    def cut(self):
        """Drop every connection, and each new one until `mend`."""
        self._is_cut = True
        for pipe in self._pipes.copy():
            pipe.drop()

    def stall(self):
        """Keep every connection open, and hold all that it carries until `mend`."""
        self._is_flowing.clear()

    def mend(self):
        self._is_cut = False
        self._is_flowing.set()

    def subscribers(self):
        """The pub/sub connections that still carry messages."""
        return [pipe for pipe in self._pipes.copy() if pipe.subscribes and not pipe.muted]

    def lose_reply(self, marker, then="drop"):
        """Let the next request that holds `marker` through, but not its reply.

        Then "drop" that connection, "hang" it, or "cut" them all. Returns an event, set when done.
        """
        done = threading.Event()
        self._trap = marker, then, done
        return done

    def close(self):
        self._is_closed = True
        self.cut()
        self._is_flowing.set()
        socket.create_connection(("127.0.0.1", self.port)).close()  # Wakes `accept`.
        self._accepting.join()
        self._listener.close()

    def _accept(self):
        while not self._is_closed:
            near, _ = self._listener.accept()
            threading.Thread(target=self._serve, args=(near,), daemon=True).start()

    def _serve(self, near):
        with near, suppress(OSError), socket.socket() as far:
            if self._is_cut:
                return
            far.connect(self._target)
            self._pipes.add(pipe := Pipe(near, far))
            if self._is_cut:
                pipe.drop()
            replies = threading.Thread(target=self._pass_replies, args=(pipe,), daemon=True)
            replies.start()
            self._pass_requests(pipe)
            replies.join()
            self._pipes.discard(pipe)

    def _pass_requests(self, pipe):
        with suppress(OSError):
            while data := pipe.near.recv(65536):
                self._is_flowing.wait()
                pipe.subscribes |= b"SUBSCRIBE" in data
                if (trap := self._trap) and trap[0] in data:
                    pipe.trap, self._trap = trap, None
                pipe.far.sendall(data)
        pipe.drop()

    def _pass_replies(self, pipe):
        with suppress(OSError):
            while data := pipe.far.recv(65536):
                self._is_flowing.wait()
                if pipe.trap:
                    (_, then, done), pipe.trap = pipe.trap, None
                    pipe.mute()
                    done.set()  # First, since the worker may answer as soon as it is dropped.
                    {"drop": pipe.drop, "hang": pipe.mute, "cut": self.cut}[then]()
                if not pipe.muted:
                    pipe.near.sendall(data)
        pipe.drop()


class Pipe:
    """One connection through the proxy."""

    def __init__(self, near, far):
        self.near, self.far = near, far
        self.subscribes = self.muted = False
        self.trap = None
        for end in (near, far):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def mute(self):
        """Stay open, but pass on nothing more from Redis."""
        self.muted = True

    def drop(self):
        self.muted = True
        for end in (self.near, self.far):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
