"""The race in which nbclient sleeps through the reply to a slider's cell."""

import asyncio
import time
from types import SimpleNamespace

import nbformat
import pytest
import zmq
import zmq.asyncio
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_client.session import Session

from cartes.enseignant.commun import execution


async def reply_is_read(output_widget, context):
    """The reply lands, and the widget sends on the same socket before the loop has seen it."""
    session, kernel = Session(), context.socket(zmq.PAIR)
    kernel.bind("inproc://shell")
    socket = zmq.asyncio.Socket(context, zmq.PAIR)
    socket.connect("inproc://shell")
    client = SimpleNamespace(session=session, shell_channel=AsyncZMQSocketChannel(socket, session))
    widget = output_widget("id", {"outputs": []}, client, None)
    widget.parent_header = {}
    reply = asyncio.create_task(client.shell_channel.get_msg())
    await asyncio.sleep(0.05)
    session.send(kernel, "execute_reply")
    time.sleep(0.05)
    widget.sync_state()
    done, _ = await asyncio.wait([reply], timeout=5)
    reply.cancel()
    socket.close(0)
    kernel.close(0)
    return bool(done)


@pytest.mark.slow
def test_a_widgets_output_does_not_hide_the_cells_reply(tmp_path):
    with execution.NoyauDuKit(nbformat.v4.new_notebook(), tmp_path).demarre() as kernel:
        output_widget = kernel.client.widget_registry["@jupyter-widgets/output"]["OutputModel"]
    with zmq.Context() as context:
        assert asyncio.run(reply_is_read(output_widget, context))
