"""HatCUP (Zhu et al., 2022): three encoders, and a decoder that writes edits of a comment."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

PADDING, UNKNOWN, START = 0, 1, 2
FEATURE_BITS = 28
# Stands for minus infinity, which would turn a row that is all masked into NaN.
MASKED = -1e9


@dataclass(frozen=True)
class Shape:
    vocabulary: int
    # The decoder writes this many of the first tokens. It can only copy the others.
    written: int
    embedding: int = 64
    encoder: int = 64
    decoder: int = 128
    dropout: float = 0.2
    word_dropout: float = 0.1
    syntax: bool = True


class Inputs(NamedTuple):
    """Keys are token ids. One past the vocabulary is a token that can only be copied."""

    code: Tensor
    code_features: Tensor
    comment: Tensor
    comment_features: Tensor
    nodes: Tensor
    node_features: Tensor
    change_guided: Tensor
    dependency_guided: Tensor


class Memory(NamedTuple):
    """What the decoder attends to. `source` is the code and then the comment."""

    code: Tensor
    comment: Tensor
    nodes: Tensor
    source_keys: Tensor
    node_mask: Tensor


def masked_softmax(scores: Tensor, allowed: Tensor) -> Tensor:
    """A row with nothing allowed attends to nothing."""
    return scores.masked_fill(~allowed, MASKED).softmax(dim=-1) * allowed


def indicators(features: Tensor) -> Tensor:
    powers = torch.tensor([2**bit for bit in range(FEATURE_BITS)], device=features.device)
    shifted = torch.div(features.unsqueeze(-1), powers, rounding_mode="floor")
    return torch.remainder(shifted, 2).float()


class BiGru(nn.Module):
    """Reads each sequence backwards from its own end, so that padding changes nothing."""

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.forwards = nn.GRU(inputs, hidden, batch_first=True)
        self.backwards = nn.GRU(inputs, hidden, batch_first=True)

    def forward(self, sequence: Tensor, mask: Tensor) -> Tensor:
        counted = torch.ones_like(mask, dtype=torch.long).cumsum(dim=1)
        mirrored = (mask.sum(dim=1, keepdim=True) - counted).clamp(min=0).unsqueeze(2)
        backward = self.backwards(sequence.gather(1, mirrored.expand_as(sequence)))[0]
        backward = backward.gather(1, mirrored.expand_as(backward))
        return torch.cat([self.forwards(sequence)[0], backward], dim=2)


class Attention(nn.Module):
    def __init__(self, queries: int, values: int) -> None:
        super().__init__()
        self.query = nn.Linear(queries, values)
        self.scale = values**-0.5

    def scores(self, queries: Tensor, values: Tensor) -> Tensor:
        scores: Tensor = self.query(queries) @ values.transpose(1, 2) * self.scale
        return scores

    def forward(self, queries: Tensor, values: Tensor, mask: Tensor) -> Tensor:
        return masked_softmax(self.scores(queries, values), mask.unsqueeze(1)) @ values


class CoAttention(Attention):
    """Each token reads the other sequence: where it occurs there, and wherever it learns to."""

    def across(self, queries: Tensor, values: Tensor, same: Tensor, mask: Tensor) -> Tensor:
        scores = self.scores(queries, values)
        weights = [masked_softmax(scores, same), masked_softmax(scores, mask.unsqueeze(1))]
        return torch.cat([queries, *(each @ values for each in weights)], dim=2)


class StructureAttention(Attention):
    """The weighted sum of change-guided (equation 1) and dependency-guided (2) attention."""

    def __init__(self, size: int) -> None:
        super().__init__(size, size)
        self.balance = nn.Parameter(torch.zeros(1))

    def guided(self, nodes: Tensor, inputs: Inputs, mask: Tensor) -> Tensor:
        scores = self.scores(nodes, nodes)
        by_change = masked_softmax(scores, inputs.change_guided > 0)
        by_dependency = masked_softmax(scores + inputs.dependency_guided, mask.unsqueeze(1))
        share = self.balance.sigmoid()
        return torch.cat([nodes, (share * by_change + (1 - share) * by_dependency) @ nodes], dim=2)


class HatCup(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        read, state = shape.embedding + FEATURE_BITS, 2 * shape.encoder
        self.embedding = nn.Embedding(shape.vocabulary, shape.embedding, PADDING)
        with torch.no_grad():
            self.embedding.weight.mul_(0.3)
        self.dropout = nn.Dropout(shape.dropout)

        self.code_first = BiGru(read, shape.encoder)
        self.comment_first = BiGru(read, shape.encoder)
        self.nodes_first = BiGru(read, shape.encoder)
        self.code_to_comment = CoAttention(state, state)
        self.comment_to_code = CoAttention(state, state)
        self.structure = StructureAttention(state)
        self.code_fusion = nn.Linear(3 * state, state)
        self.comment_fusion = nn.Linear(3 * state, state)
        self.code_second = BiGru(state, shape.encoder)
        self.comment_second = BiGru(state, shape.encoder)
        self.nodes_second = BiGru(2 * state, shape.encoder)
        self.code_norm, self.comment_norm = nn.LayerNorm(state), nn.LayerNorm(state)

        self.bridge = nn.Linear(2 * state, 2 * shape.decoder)
        self.lower = nn.GRU(shape.embedding + 2 * state, shape.decoder, batch_first=True)
        self.code_attention = Attention(shape.decoder, state)
        self.comment_attention = Attention(shape.decoder, state)
        self.node_attention = Attention(shape.decoder, state)
        self.upper = nn.GRU(shape.decoder + 3 * state, shape.decoder, batch_first=True)
        self.mix = nn.Linear(2 * shape.decoder + 2 * state, shape.decoder)
        self.write = nn.Linear(shape.decoder, shape.written)
        self.copy_code = Attention(2 * shape.decoder, state)
        self.copy_comment = Attention(2 * shape.decoder, state)

    def embed(self, keys: Tensor) -> Tensor:
        unknown = keys >= self.shape.vocabulary
        if self.training:
            # Another project's names will be unknown, and must be copied all the same.
            forgotten = torch.rand(keys.shape, device=keys.device) < self.shape.word_dropout
            unknown |= forgotten & (keys >= self.shape.written // 10)
        embedded: Tensor = self.embedding(keys.masked_fill(unknown, UNKNOWN))
        return embedded

    def fused(self, embedded: Tensor, features: Tensor) -> Tensor:
        return torch.cat([self.dropout(embedded), indicators(features)], dim=2)

    def encode(self, inputs: Inputs) -> tuple[Memory, Tensor]:
        """Returns the memory and the decoder's first state."""
        in_code, in_comment = inputs.code != PADDING, inputs.comment != PADDING
        code = self.code_first(self.fused(self.embed(inputs.code), inputs.code_features), in_code)
        comment = self.comment_first(
            self.fused(self.embed(inputs.comment), inputs.comment_features), in_comment
        )
        same = (inputs.code.unsqueeze(2) == inputs.comment.unsqueeze(1)) & in_code.unsqueeze(2)
        code_read = self.code_to_comment.across(code, comment, same, in_comment)
        comment_read = self.comment_to_code.across(comment, code, same.transpose(1, 2), in_code)
        code_read = self.dropout(self.code_fusion(code_read))
        comment_read = self.dropout(self.comment_fusion(comment_read))
        code = self.code_norm(code + self.code_second(code_read, in_code))
        comment = self.comment_norm(comment + self.comment_second(comment_read, in_comment))

        in_nodes = inputs.nodes[:, :, -1] != PADDING
        if self.shape.syntax:
            values = self.embed(inputs.nodes).sum(dim=2)
            nodes = self.nodes_first(self.fused(values, inputs.node_features), in_nodes)
            nodes = self.nodes_second(self.structure.guided(nodes, inputs, in_nodes), in_nodes)
        else:
            nodes = torch.zeros_like(comment[:, :1]) * in_nodes.unsqueeze(2)

        summary = [
            states.masked_fill(~mask.unsqueeze(2), MASKED).amax(dim=1)
            for states, mask in ((code, in_code), (comment, in_comment))
        ]
        state = torch.stack(self.bridge(torch.cat(summary, dim=1) / 2).tanh().chunk(2, dim=1))
        source_keys = torch.cat([inputs.code, inputs.comment], dim=1)
        return Memory(code, comment, nodes, source_keys, in_nodes), state

    def decode(self, previous: Tensor, state: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        """Log-probabilities over the written tokens and then each source position, at each step."""
        length = memory.code.shape[1]
        code_keys, comment_keys = memory.source_keys[:, :length], memory.source_keys[:, length:]
        in_code, in_comment = code_keys != PADDING, comment_keys != PADDING

        # Reading where the last token stands is what lets a copy go on to the next.
        places = []
        for keys, states in ((code_keys, memory.code), (comment_keys, memory.comment)):
            same = (previous.unsqueeze(2) == keys.unsqueeze(1)).float()
            places.append(same / same.sum(dim=2, keepdim=True).clamp(min=1) @ states)
        read = torch.cat([self.embed(previous), *places], dim=2)
        lower, lower_state = self.lower(self.dropout(read), state[:1].contiguous())
        contexts = [
            self.code_attention(lower, memory.code, in_code),
            self.comment_attention(lower, memory.comment, in_comment),
            self.node_attention(lower, memory.nodes, memory.node_mask),
        ]
        upper, upper_state = self.upper(torch.cat([lower, *contexts], 2), state[1:].contiguous())
        mixed = self.mix(self.dropout(torch.cat([lower, upper, *contexts[:2]], dim=2)))
        mixed = self.dropout(nn.functional.gelu(mixed))
        query = torch.cat([mixed, upper], dim=2)
        copies = [
            self.copy_code.scores(query, memory.code),
            self.copy_comment.scores(query, memory.comment),
        ]
        copied = torch.cat(copies, 2).masked_fill(
            memory.source_keys.unsqueeze(1) == PADDING, MASKED
        )
        scores = torch.cat([self.write(mixed), copied], dim=2)
        return scores.log_softmax(dim=2), torch.cat([lower_state, upper_state])

    def forward(self, inputs: Inputs, target: Tensor) -> Tensor:
        """The log-probability of each target token, by writing or by copying. Padding has 0."""
        memory, state = self.encode(inputs)
        previous = torch.cat([torch.full_like(target[:, :1], START), target[:, :-1]], dim=1)
        scores, _ = self.decode(previous, state, memory)
        written, wanted = self.shape.written, target.unsqueeze(2)
        by_writing = scores.gather(2, wanted.clamp(max=written - 1))
        ways = [
            by_writing.masked_fill(wanted >= written, MASKED),
            scores[:, :, written:].masked_fill(memory.source_keys.unsqueeze(1) != wanted, MASKED),
        ]
        return torch.cat(ways, dim=2).logsumexp(dim=2) * (target != PADDING)
