"""Reading what a client sends, within the limits on size and nesting."""

import re
from functools import cache
from itertools import accumulate
from typing import Any

import msgspec

from .limits import Limits, RequestRefused, over
from .refusals import MessageTooDeep, MessageTooLong, Unreadable

_STRINGS = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}

_decoder = cache(msgspec.json.Decoder)


def decode_message(data: bytes, kind: Any, limits: Limits) -> Any:
    if len(data) > limits.message_bytes:
        over("message_bytes", MessageTooLong(limits.message_bytes), 413)
    if data.count(b"[") + data.count(b"{") > limits.nesting and _depth(data) > limits.nesting:
        over("nesting", MessageTooDeep(limits.nesting), 400)
    try:
        return _decoder(kind).decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RequestRefused(400, Unreadable(str(error))) from None


def _depth(data: bytes) -> int:
    return max(accumulate(_STEP.get(byte, 0) for byte in _STRINGS.sub(b"", data)), default=0)
