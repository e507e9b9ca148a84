"""A tap on the line between one node and Postgres. It lets a fault strike at an exact point of a commit."""

from tests.support.proxy import Proxy

# Only the statement that appends carries an entry's body, which begins with this.
_ENTRY = b'{"actor":'
_IDLE = b"Z\x00\x00\x00\x05I"


class Tap(Proxy):
    _trap = None

    def arm(self, wanted, strike, *, committed):
        """Calls `strike(cut)` at the next append that `wanted(statement)` accepts.

        With `committed`, that is once Postgres has answered, and the node never gets the answer. Without,
        it is as soon as the statement is on its way, so that nobody knows its outcome.
        """
        self._trap = wanted, strike, committed

    def disarm(self):
        self._trap = None

    def sprung_by(self, data):
        if self._trap and _ENTRY in data and self._trap[0](data):
            trap, self._trap = self._trap, None
            return trap
        return None

    def carriers(self, server, node):
        line = _Line(self, server, node)
        return line.to_server, line.to_node


class _Line:
    """One connection."""

    def __init__(self, tap, server, node):
        self._tap, self._server, self._node = tap, server, node
        self._held = None

    def to_server(self, data):
        self._server.write(data)
        if trap := self._tap.sprung_by(data):
            _, strike, committed = trap
            if committed:
                self._held = trap, bytearray()
            else:
                strike(self._node.transport.abort)

    def to_node(self, data):
        if self._held is None:
            self._node.write(data)
            return
        (wanted, strike, _), answer = self._held
        answer += data
        if answer.endswith(_IDLE):
            self._held = None
            if b"SELECT " in answer and b"SELECT 0\x00" not in answer:
                strike(self._node.transport.abort)
            else:
                self._tap.arm(wanted, strike, committed=True)
                self._node.write(bytes(answer))
