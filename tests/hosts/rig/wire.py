"""One reply of a model, as the server-sent events of each vendor's API."""

import json
import uuid
from typing import NamedTuple


class Reply(NamedTuple):
    """A call of a tool, or with no tool a last word."""

    tool: str = ""
    arguments: dict | str | None = None
    """A string is the input of a free-form tool, which only OpenAI's Responses API has."""
    text: str = "Done."
    tokens: int = 100
    """How full the model says its context is. A large figure makes a host compact the conversation."""
    namespace: str = ""


def _new_id(prefix):
    return f"{prefix}_{uuid.uuid4().hex[:20]}"


def anthropic_messages(reply):
    usage = {"input_tokens": reply.tokens, "output_tokens": 1}
    if reply.tool:
        block = {"type": "tool_use", "id": _new_id("toolu"), "name": reply.tool, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(reply.arguments)}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": reply.text}
    message = {"id": _new_id("msg"), "type": "message", "role": "assistant", "model": "mock", "content": []}
    return [
        {"type": "message_start", "message": message | {"usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use" if reply.tool else "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ]


def openai_responses(reply):
    call = {"call_id": _new_id("call"), "name": reply.tool}
    if reply.namespace:
        call["namespace"] = reply.namespace
    if not reply.tool:
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": reply.text}]}
    elif isinstance(reply.arguments, str):
        item = call | {"type": "custom_tool_call", "input": reply.arguments}
    else:
        item = call | {"type": "function_call", "arguments": json.dumps(reply.arguments)}
    usage = {"input_tokens": reply.tokens, "output_tokens": 1, "total_tokens": reply.tokens + 1}
    response = {"id": _new_id("resp")}
    return [
        {"type": "response.created", "response": response},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": response | {"usage": usage}},
    ]


def openai_chat(reply):
    delta = {"role": "assistant", "content": reply.text}
    if reply.tool:
        function = {"name": reply.tool, "arguments": json.dumps(reply.arguments)}
        call = {"index": 0, "id": _new_id("call"), "type": "function", "function": function}
        delta = {"role": "assistant", "tool_calls": [call]}
    chunk = {"id": _new_id("chat"), "object": "chat.completion.chunk", "created": 1, "model": "mock"}
    ending = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if reply.tool else "stop"}
    usage = {"prompt_tokens": reply.tokens, "completion_tokens": 1, "total_tokens": reply.tokens + 1}
    return [chunk | {"choices": [{"index": 0, "delta": delta}]}, chunk | {"choices": [ending], "usage": usage}]


def gemini_content(reply):
    part = {"functionCall": {"name": reply.tool, "args": reply.arguments}} if reply.tool else {"text": reply.text}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    usage = {"promptTokenCount": reply.tokens, "candidatesTokenCount": 1, "totalTokenCount": reply.tokens + 1}
    return [{"candidates": [candidate], "usageMetadata": usage}]


BY_PATH_ENDING = {
    "/messages": anthropic_messages,
    "/responses": openai_responses,
    "/chat/completions": openai_chat,
    ":streamGenerateContent": gemini_content,
    ":generateContent": gemini_content,
}
