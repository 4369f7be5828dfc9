"""Fine-tunes the reader, and writes its weights into the package. README.md says how to run it."""

import argparse
import random
import re
from collections import Counter
from dataclasses import astuple, replace
from functools import cache
from pathlib import Path
from zlib import crc32

import torch
from torch.nn import functional as f

from bedside.authoring.script.sentences import with_headings
from bedside.engines.encoder import minilm
from bedside.engines.reader.labels import KINDS, MANNERS, MOODS, MOVES, REVEALS, SECTIONS, SENTENCES, SPANS
from bedside.engines.reader.tokens import MOST_TOKENS, context_of, sentence_tokens, tokens_of
from bedside.engines.settings import Settings
from bedside.engines.weights.store import ModelStore
from bedside.patient.text import fold
from training import examples
from training.network import Encoder, Heads, load, save

WEIGHTS = Path(minilm.__file__).parents[1] / "reader"
# The kinds that lines are chosen for.
SCORED = (None, "closed", "leading", "summary", "explanation", "advice", "empathy", "apology", *MOVES)
# A script often names what sets a reaction off by its kind alone.
GENERAL = {
    "en": {"explanation": ["the diagnosis", "the news", "the result"], "advice": ["the plan", "treatment", "advice"]},
    "es": {
        "explanation": ["el diagnóstico", "la noticia", "el resultado"],
        "advice": ["el plan", "las indicaciones", "el tratamiento"],
    },
}
NO = {"en": ["No.", "No, nothing like that.", "I'm not sure."], "es": ["No.", "No, nada de eso.", "No sé."]}
SHRUG = {"en": ["All right.", "I see.", "Thank you."], "es": ["De acuerdo.", "Ya veo.", "Gracias."]}
RIVALS = 50  # lines that no turn asks for, kept in a long case
HELD_OUT = 24  # one example in so many is only measured


def mistyped(text: str, bare: bool) -> str:
    text = re.sub(r"[¿?¡!.,]", "", fold(text)) or text if bare else text
    at = random.randrange(len(text))
    slip = random.random() < 0.08 and text[at - 1 : at + 2].isalpha() and len(text) > 6
    return (text[:at] + text[at + 1 :] if slip else text).strip() or "?"


def resaved(labelled: list[examples.Labelled]) -> list[examples.Labelled]:
    """As another form has it: Word has no blank lines, and pasted text no bold and perhaps no bullets."""
    lost = {name: False for name in ("opens_paragraph", "set_off", "bullet") if random.random() < 0.3}
    sentences = [replace(one.sentence, layout=replace(one.sentence.layout, **lost)) for one in labelled]
    headings = {one.sentence.line for one in labelled if one.kind == "heading" and random.random() < 0.85}
    return [replace(one, sentence=new) for one, new in zip(labelled, with_headings(sentences, headings), strict=True)]


class Trainer:
    def __init__(self, folder: Path, scripts: list[examples.Script]) -> None:
        self.tokenize = cache(minilm.MiniLMEncoder(folder).tokenize)
        self.encoder, self.heads, self.counts = Encoder(folder), Heads(), Counter()
        spans = ((one.sex, span) for one in scripts for each in one.sentences for span in each.spans)
        self.scripts = scripts
        self.names = [(sex, text) for sex, (kind, text) in spans if kind == "name"]

    def count(self, name: str, right: torch.Tensor) -> None:
        self.counts.update({name: int(right.sum()), f"{name}/": right.numel()})

    def choice(self, name: str, logits: torch.Tensor, wanted: list[int]) -> torch.Tensor:
        target = torch.tensor(wanted)
        self.count(name, (logits.argmax(1) == target)[target >= 0])
        return f.cross_entropy(logits, target, ignore_index=-1, label_smoothing=0.02) if max(wanted) >= 0 else 0

    def yes_or_no(self, name: str, logits: torch.Tensor, wanted: list[bool]) -> torch.Tensor:
        self.count(name, (logits.flatten() > 0) == torch.tensor(wanted))
        return f.binary_cross_entropy_with_logits(logits.flatten(), torch.tensor(wanted).float() * 0.98 + 0.01)

    def dialogue(self, one: examples.Dialogue) -> torch.Tensor:
        noisy, heads = self.heads.training, self.heads
        wanted = {at for turn in one.turns for part in turn for at in part.lines}
        # Leaving a line out makes its questions ones that the case doesn't answer.
        share = random.choice((0.25, 0.6, 0.9, 0.95, 1)) if noisy else 1
        rivals = RIVALS / max(len(one.lines), 1)
        kept = [at for at in range(len(one.lines)) if random.random() < share * (1 if at in wanted else rivals)]
        general = random.choice(list(GENERAL[one.language])) if one.lines and one.turns[0][0].kind else None
        sought = [one.sought(at) for at in kept] + ([random.choice(GENERAL[one.language][general])] if general else [])
        turns, parts, before, told = [], [], ("", ""), []
        for turn in one.turns[: 32 if one.turns[0][0].kind is None else None]:
            bare = noisy and random.random() < 0.2
            texts = [mistyped(part.text, bare) if noisy else part.text for part in turn]
            alone = noisy and random.random() < (0.1 if len(" ".join(texts)) < 45 else 0.6)
            tokens = tokens_of(
                " ".join(texts), self.tokenize, None if alone else context_of(before, self.tokenize), MOST_TOKENS
            )
            word = 0
            for part, text in zip(turn, texts, strict=True):
                span = slice(tokens.starts[word], tokens.starts[word := word + len(text.split())])
                parts.append(
                    (len(turns), span, part, [not alone and at in told for at in kept] + [False] * bool(general))
                )
            turns.append(tokens)
            told = [at for part in turn if part.kind != "summary" or part.wrong for at in part.lines if one.lines[at]]
            stock = NO if turn[-1].kind in ("closed", None) else SHRUG
            if turn[-1].kind == "open" and len(one.lines) > 8:
                told = [random.randrange(3, 6)]
            before = " ".join(texts), " ".join(one.lines[at] for at in told) or random.choice(stock[one.language])
        given = [tokens_of(text, self.tokenize) for text in sought]
        states = self.encoder([*turns, *given])
        lines = states[len(turns) :]
        loss = torch.zeros(())
        if parts[0][2].kind:
            words = [
                (turn, start, part, start == span.start)
                for turn, span, part, _ in parts
                for start in turns[turn].starts
                if span.start <= start < span.stop
            ]
            firsts = heads.drop(torch.stack([states[turn][start] for turn, start, _, _ in words]))
            means = heads.drop(torch.stack([states[turn][span].mean(0) for turn, span, _, _ in parts]))
            loss += self.choice("kind", heads.kind(means), [KINDS.index(part.kind) for _, _, part, _ in parts])
            loss += 0.5 * self.choice("word kind", heads.kind(firsts), [KINDS.index(word[2].kind) for word in words])
            loss += 3 * self.yes_or_no("begins", heads.begins(firsts), [word[3] for word in words])
        if kept and one.is_speech is not None:
            means = torch.stack([state.mean(0) for state in lines[: len(kept)]])
            loss += 0.2 * self.yes_or_no("speech", heads.speech(means), [one.is_speech] * len(kept))
        if kept and (scored := [each for each in parts if each[2].kind in SCORED]):
            last = torch.tensor([each[3] for each in scored]).float()
            bare = [self.encoder.words(turns[turn].own[span]) for turn, span, _, _ in scored]
            asked = [states[turn][span] for turn, span, _, _ in scored]
            logits = heads.relevance(asked, lines, last, bare, [self.encoder.words(line.own) for line in given])
            right = torch.tensor(
                [[at in part.lines for at in kept] + [part.kind == general] * bool(general) for _, _, part, _ in scored]
            )
            some = right.any(1)
            ranked = logits.logsumexp(1) - logits.masked_fill(~right, -1e4).logsumexp(1)
            each = f.binary_cross_entropy_with_logits(logits, right.float(), reduction="none").sum(1)
            loss += (0.5 * each.mean() + (ranked * some).mean()) * (1 if parts[0][2].kind else 0.5)
            hit, best = right.gather(1, logits.argmax(1, keepdim=True))[:, 0], logits.amax(1).sigmoid()
            for name, outcome in {
                "first": hit[some],
                "quiet": best[~some] < 0.3,
                "sure": best > 0.8,
                "sure and right": hit[best > 0.8],
            }.items():
                self.count(name, outcome)
        return loss

    def script(self, one: examples.Script) -> torch.Tensor:
        heads = self.heads
        labelled = self.rearranged(resaved(self.renamed(one)), one.language) if heads.training else one.sentences
        texts = [sentence_tokens(each.sentence.text, each.sentence.under, self.tokenize) for each in labelled]
        layouts = torch.tensor([astuple(each.sentence.layout) for each in labelled]).float()
        means, wide, tokens = heads.script(self.encoder(texts), layouts)
        loss = 1.5 * self.choice("sentence", heads.sentence(wide), [SENTENCES.index(each.kind) for each in labelled])
        loss += self.choice(
            "reveal", heads.reveal(wide), [REVEALS.index(each.reveal) if each.reveal else -1 for each in labelled]
        )
        loss += 0.4 * self.choice(
            "section", heads.section(wide), [SECTIONS.index(each.section) if each.section else -1 for each in labelled]
        )
        firsts = torch.cat([state[text.starts[:-1]] for state, text in zip(tokens, texts, strict=True)])
        spans = [self.span_at(each, *word) for each, text in zip(labelled, texts, strict=True) for word in text.words]
        logits = heads.span(heads.drop(firsts))
        loss += 3 * self.choice("span", logits, spans) + 0.3 * self.choice(
            "marked", logits, [span or -1 for span in spans]
        )
        named = [at for at, span in enumerate(spans) if SPANS[span] in ("name", "age")]
        if named and one.sex in ("female", "male"):
            loss += 0.3 * self.yes_or_no("sex", heads.sex(firsts[named].mean(0)), [one.sex == "female"])
        if (
            (directed := [at for at, each in enumerate(labelled) if each.kind == "manner"])
            and one.manner in MANNERS
            and one.mood in MOODS
        ):
            bearing = heads.bearing(means[directed].mean(0, keepdim=True))
            loss += 0.15 * self.choice("manner", bearing[:, : len(MANNERS)], [MANNERS.index(one.manner)])
            loss += 0.15 * self.choice("mood", bearing[:, len(MANNERS) :], [MOODS.index(one.mood)])
        facts = [at for at, each in enumerate(labelled) if each.kind == "fact"]
        if facts and examples.Dialogue(one.language, [labelled[at].sentence.text for at in facts]).is_speech is False:
            loss += 0.2 * self.yes_or_no("speech", heads.speech(means[facts]), [False] * len(facts))
        return loss

    def rearranged(self, labelled: list[examples.Labelled], language: str) -> list[examples.Labelled]:
        """Sections left out, moved, cut short and borrowed, so that a place in the script proves nothing."""
        if random.random() < 0.3:
            return labelled
        first, *rest = examples.sections(labelled)
        other = random.choice([one for one in self.scripts if one.language == language])
        borrowed = [one for one in examples.sections(other.sentences)[1:] if not examples.names_somebody(one)]
        kept = [one for one in rest if examples.names_somebody(one) or random.random() < 0.65]
        for section in random.sample(borrowed, min(len(borrowed), random.randrange(3))):
            kept.insert(random.randrange(len(kept) + 1), section)
        if random.random() < 0.3:
            random.shuffle(kept)
        return first + [each for one in kept for each in one[: random.randrange(2, 14)]]

    def renamed(self, one: examples.Script) -> list[examples.Labelled]:
        old = next((text for each in one.sentences for kind, text in each.spans if kind == "name"), None)
        if not old or not (names := [name for sex, name in self.names if sex == one.sex]):
            return one.sentences
        new = random.choice(names)
        return [
            replace(
                each,
                sentence=replace(each.sentence, text=each.sentence.text.replace(old, new)),
                spans=[(kind, text.replace(old, new)) for kind, text in each.spans],
            )
            for each in one.sentences
        ]

    @staticmethod
    def span_at(labelled: examples.Labelled, start: int, end: int) -> int:
        for kind, text in labelled.spans:
            found = re.search(rf"(?<!\w){re.escape(text)}(?!\d)", labelled.sentence.text)
            if found and found.start() < end and start < found.end():
                return SPANS.index(kind)
        return 0

    def loss(self, one: examples.Dialogue | examples.Script) -> torch.Tensor:
        return self.script(one) if isinstance(one, examples.Script) else self.dialogue(one)

    def report(self, held_out: list) -> str:
        self.heads.eval()
        self.counts.clear()
        with torch.no_grad():
            for one in held_out:
                self.loss(one)
        self.heads.train()
        return ", ".join(
            f"{name} {right}/{self.counts[f'{name}/']}" for name, right in self.counts.items() if name[-1] != "/"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", choices=("turns", "scripts"), help="which of the reader's two sets to write")
    parser.add_argument("--virpat", type=Path, help="VirPat-2024's training split, as JSON Lines")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--out", type=Path, help="a file to write in its place")
    parser.add_argument("--resume", action="store_true", help="go on from the weights that are there")
    parser.add_argument("--new", metavar="FILES", help="with --resume: dwell on these files, and sample the rest")
    given = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    scripts = list(examples.scripts())
    written = [*examples.dialogues(), *scripts]
    spare = (one for one in written if isinstance(one, examples.Script) or (one.in_order and not one.shipped))
    held_out = [one for one in spare if crc32(one.key.encode()) % HELD_OUT == 0]
    own = [one for one in written if not any(one is other for other in held_out)]
    if given.weights == "turns":  # it needs scripts only to tell speech from notes
        own = [one for one in own if isinstance(one, examples.Dialogue) or random.random() < 0.1]
    others = [*examples.shipped_dialogues(), *(examples.virpat_dialogues(given.virpat) if given.virpat else ())]
    trainer = Trainer(
        ModelStore(Settings.from_environment("none")).fetch_embedder(),
        [one for one in own if isinstance(one, examples.Script)],
    )
    if given.new:
        new = [*examples.dialogues(given.new), *examples.scripts(given.new)]
        own = [*random.sample(own, len(own) // 4), *new * 3, *examples.shipped_dialogues()]
        others = random.sample(others, len(others) // 5)
    if given.resume:
        load(trainer.encoder, trainer.heads, WEIGHTS / f"{given.weights}.npz")
    trained = [*trainer.encoder.parameters(), *trainer.heads.parameters()]
    before = [weights.detach().clone() for weights in trained]
    epochs = [
        random.sample(batch := own + random.sample(others, len(others) // 3), len(batch)) for _ in range(given.epochs)
    ]
    groups = [{"params": trainer.encoder.parameters()}, {"params": trainer.heads.parameters()}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.02, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        [3e-4, 1e-3] if given.new else [7e-4, 2e-3] if given.resume else [1e-3, 3e-3],
        sum(map(len, epochs)),
        pct_start=0.06,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    for number, epoch in enumerate(epochs, 1):
        for one in epoch:
            if (loss := trainer.loss(one)).requires_grad:  # every line of a note may have been left out
                loss.backward()
            torch.nn.utils.clip_grad_norm_(trained, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        if given.new:  # halfway back, or the new examples' kinds are seen everywhere
            for weights, old in zip(trained, before, strict=True):
                weights.data.lerp_(old, 0.5)
        save(trainer.encoder, trainer.heads, given.out or WEIGHTS / f"{given.weights}.npz")
        print(f"Epoch {number}, held out: {trainer.report(held_out)}", flush=True)


if __name__ == "__main__":
    main()
