"""Two other ways to build a virtual patient, on the same model as ours, to measure against."""

import warnings
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from itertools import islice

from bedside.cases.schema import Case
from bedside.patient.knowledge import knowledge_of
from bedside.patient.models import Chat, Message, Models, Prompt
from bedside.patient.dialogue.speaking import in_sentences

Asker = Callable[[str], str]
MOST_TOKENS, MOST_SENTENCES = 100, 2


def whole_script(case: Case, chat: Chat) -> Asker:
    """The whole script and the conversation in one cached prompt. It is read before the first question, as ours is."""
    script = "\n".join(f"{'(only if asked) ' * entry.hidden}{entry.line}" for entry in knowledge_of(case).entries)
    role = (
        f"You are {case.patient.name}, a patient aged {case.patient.age}, talking to a doctor. This is all that is "
        f"true of you:\n{script}\nAnswer only what is asked, in one or two short sentences, in the first person."
    )
    messages = [Message("system", role), Message("user", "Please take a seat."), Message("assistant", "Thank you.")]
    "".join(chat.stream(Prompt((*messages, Message("user", "Hello.")), 1)))

    def ask(question: str) -> str:
        messages.append(Message("user", question))
        # Left to itself a small model rambles for 70 words, which would make it too easy to beat.
        with closing(chat.stream(Prompt(tuple(messages), MOST_TOKENS))) as reply:
            messages.append(Message("assistant", " ".join(islice(in_sentences(reply), MOST_SENTENCES))))
        return messages[-1].text

    return ask


def langchain_agent(case: Case, models: Models) -> Asker:
    """LangChain's GenerativeAgent on FAISS, the paper's stack. Its facts come rated, and it doesn't reflect."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from langchain_classic.retrievers import TimeWeightedVectorStoreRetriever
        from langchain_community.docstore import InMemoryDocstore
        from langchain_community.vectorstores import FAISS
        from langchain_core.documents import Document
        from langchain_core.embeddings import Embeddings
        from langchain_core.language_models import LLM
        from langchain_experimental.generative_agents import GenerativeAgent, GenerativeAgentMemory
    import faiss

    class Model(LLM):
        _llm_type = "bedside"

        def _call(self, prompt: str, stop: object = None, run_manager: object = None, **_: object) -> str:
            return "".join(models.chat.stream(Prompt((Message("user", prompt),), MOST_TOKENS)))

        def get_num_tokens(self, text: str) -> int:
            return len(text) // 4

    class Embedder(Embeddings):
        def embed_documents(self, texts: list[str]) -> list[list[float]]:
            return models.embedder.embed(texts).tolist()

        def embed_query(self, text: str) -> list[float]:
            return self.embed_documents([text])[0]

    index = faiss.IndexFlatIP(len(Embedder().embed_query("size")))
    store = FAISS(Embedder(), index, InMemoryDocstore(), {}, relevance_score_fn=lambda cosine: max(cosine, 0))
    retriever = TimeWeightedVectorStoreRetriever(vectorstore=store, other_score_keys=["importance"], k=4)
    facts = knowledge_of(case).facts.values()
    retriever.add_documents(
        [Document(entry.line, metadata={"importance": (entry.fact.importance or 5) / 10}) for entry in facts],
        current_time=datetime.now(),  # noqa: DTZ005  LangChain's times are naive
    )
    agent = GenerativeAgent(
        name=case.patient.name,
        age=case.patient.age,
        traits=case.patient.manner,
        status="in a medical consultation",
        llm=Model(),
        memory=GenerativeAgentMemory(llm=Model(), memory_retriever=retriever),
    )
    agent.get_summary()
    return lambda question: agent.generate_dialogue_response(f"The doctor says {question}")[1]
