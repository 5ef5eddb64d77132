import asyncio

from starlette.websockets import WebSocketDisconnect

from twisted_skies.app.rooms.outbox import Outbox


class Socket:
    def __init__(self):
        self.sent, self.writable, self.gone = [], asyncio.Event(), False

    async def send(self, text):
        await self.writable.wait()
        if self.gone:
            raise WebSocketDisconnect
        self.sent.append(text)


def with_outbox(test):
    async def run():
        socket = Socket()
        await test(socket, Outbox(socket.send, backlog=3))
        await asyncio.sleep(0.01)
        assert asyncio.all_tasks() == {asyncio.current_task()}

    return lambda: asyncio.run(run())


@with_outbox
async def test_messages_keep_their_order_when_the_socket_stalls_and_recovers(socket, outbox):
    socket.writable.set()
    outbox.post("a")
    await asyncio.sleep(0)
    assert socket.sent == ["a"]
    socket.writable.clear()
    outbox.post("b")
    socket.writable.set()
    outbox.post("c")
    await asyncio.sleep(0.01)
    outbox.post("d")
    await asyncio.sleep(0)
    assert socket.sent == list("abcd")


@with_outbox
async def test_a_client_that_falls_too_far_behind_is_given_up(socket, outbox):
    for text in "abcd":
        outbox.post(text)
    assert not outbox.closed.done()
    outbox.post("e")
    assert outbox.closed.done()
    socket.writable.set()
    await asyncio.sleep(0.01)
    assert socket.sent == []


@with_outbox
async def test_a_client_that_goes_while_a_message_waits_closes_it(socket, outbox):
    outbox.post("a")
    await asyncio.sleep(0)
    socket.gone = True
    socket.writable.set()
    await asyncio.wait_for(outbox.closed, 1)
    assert socket.sent == []
