"""Reading a question with a language model."""

from collections.abc import Sequence

from scene_llm_ros.language.chat.client import ChatClient
from scene_llm_ros.language.chat.decoding import decode
from scene_llm_ros.language.chat.errors import ChatError
from scene_llm_ros.language.chat.prompt import messages, unmentioned
from scene_llm_ros.language.chat.schema import reply_schema
from scene_llm_ros.language.query import Query
from scene_llm_ros.settings import ReasonerSettings


class ChatReader:
    """Has the server at `chat_url` write the query. Nothing is sent until the first question."""

    def __init__(self, settings: ReasonerSettings) -> None:
        self._client = ChatClient(settings) if settings.chat_url else None

    def read(self, question: str, situation: str, labels: Sequence[str]) -> Query:
        """`labels` are the scene's distinct labels. Every failure is a ChatError.

        A need comes back as the nouns that serve it, which are absent ones if no label does.
        """
        if self._client is None:
            raise ChatError("The chat reasoner is off; set chat_url to turn it on.")
        schema = reply_schema(unmentioned(question, situation))
        reply = self._client.complete(messages(question, situation, labels), schema)
        return decode(reply, f"{situation} {question}")
