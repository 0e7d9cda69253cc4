"""The encoder: a BERT with a cached schema, marker tokens and scoring heads.

internal/layout describes the input and gives the scores their meaning. The
constants below mirror its kinds of token and its sizes.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from cues import GAIN, Cues
from native import Attention, Edges, Gelu
from sources import Earlier, Sources

LAYOUT_VERSION = 1
SERVICE, INTENT, SLOT, VALUE, SYSTEM, USER, SCHEMA = range(7)
FEATURES, COLUMNS, POINTERS = 27, 49, 4
MORE_COLUMNS, TAGS = 14, 3
RARE = -4.0  # where the logits of rare events start
NEVER = -1e4
# Attention to other elements' markers starts low, which leaves the pretrained
# model's view of each text nearly undisturbed.
FAINT = -1.5
POINTER_WIDTH = 96
LOWEST_WISH, LOWEST_SHARE = -30.0, -8.0
WORD_LENGTH = 1.3  # of a typical word embedding


class Tokens(NamedTuple):
    """Integer tensors of shape [batch, length]; padding has kind -1."""

    ids: Tensor
    positions: Tensor
    kinds: Tensor
    owners: Tensor
    parents: Tensor
    features: Tensor


class Shape(NamedTuple):
    vocabulary: int
    layers: int
    width: int
    heads: int
    inner: int


class Embedded(NamedTuple):
    """The layers' input, and the cues that the heads take too."""

    x: Tensor
    affinity: Tensor
    strongest: Tensor


class Outputs(NamedTuple):
    """Pointers and sources are log probabilities."""

    scores: Tensor  # [batch, markers, COLUMNS]
    pointers: Tensor  # [batch, POINTERS, markers, length]
    more: Tensor  # [batch, markers, MORE_COLUMNS]
    tags: Tensor  # [batch, length, TAGS]
    sources: Tensor  # [batch, markers, 1 + MAX_EARLIER + length]


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads, self.head_width = shape.heads, shape.width // shape.heads
        self.qkv = nn.Linear(shape.width, 3 * shape.width)
        self.mix = nn.Linear(shape.width, shape.width)
        self.mix_norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.up = nn.Linear(shape.width, shape.inner)
        self.down = nn.Linear(shape.inner, shape.width)
        self.down_norm = nn.LayerNorm(shape.width, eps=1e-12)

    def split(self, x: Tensor) -> list[Tensor]:
        """Returns queries, keys and values, each [batch, heads, length, head width]."""
        return [part.unflatten(2, (self.heads, self.head_width)).transpose(1, 2) for part in self.qkv(x).chunk(3, 2)]

    def finish(self, x: Tensor, attended: Tensor, gelu: Callable[[Tensor], Tensor] = F.gelu) -> Tensor:
        x = self.mix_norm(x + self.mix(attended))
        return self.down_norm(x + self.down(gelu(self.up(x))))


def attention_bias(t: Tokens, schema_owners: Tensor) -> Tensor:
    """Returns [batch, 1, length, schema length + length]: who attends to whom."""
    kind, owner, parent = t.kinds[:, :, None], t.owners[:, :, None], t.parents[:, :, None]
    other, other_owner, other_parent = t.kinds[:, None], t.owners[:, None], t.parents[:, None]
    own_words = (schema_owners == owner) | (schema_owners == parent)
    exchange = (other == SYSTEM) | (other == USER)
    kin = (other >= 0) & (other <= VALUE) & (other_parent == parent)
    sink = (other == SCHEMA) & (t.positions[:, None] == 0)
    near = sink | (kind == SCHEMA) & (other_owner == owner) | (kind != SCHEMA) & (exchange | kin | (other == SERVICE))
    faint = (kind != SCHEMA) & ((other == INTENT) | (other == SLOT) | ((other == VALUE) & (kind > VALUE)))
    live = torch.where(near, 0.0, torch.where(faint, FAINT, NEVER))
    return torch.cat([torch.where(own_words, 0.0, NEVER), live], dim=2)[:, None]


def feature_bits(t: Tokens) -> Tensor:
    return (t.features[:, :, None] // 2 ** torch.arange(FEATURES, dtype=torch.int32, device=t.ids.device) % 2).float()


def find_edges(schema: Tokens, t: Tokens) -> Edges:
    """Numbers the schema's tokens and then the batch's, less its padding, and lists who attends to whom."""
    owners, real = schema.owners[0], t.kinds >= 0
    n = len(owners)
    among_schema, live = attention_bias(schema, owners[:0])[0, 0], attention_bias(t, owners)[:, 0][real]
    bias = torch.cat([F.pad(among_schema, (0, real.shape[1]), value=NEVER), live])
    source, column = (bias > NEVER).nonzero().T
    lengths = real.sum(1)
    before = F.pad((lengths.cumsum(0) - lengths).repeat_interleave(lengths), (n, 0))
    first = F.pad(source.bincount().cumsum(0), (1, 0))
    return Edges(first, column + (column >= n) * before[source], bias[source, column])


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        width = shape.width
        self.words = nn.Embedding(shape.vocabulary, width).requires_grad_(False)
        self.positions = nn.Embedding(512, width)
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        # VALUE's row stays fixed: trained, it turns every value's marker into a copy of the sink.
        self.new_kinds = nn.Embedding(SCHEMA + 1, width, padding_idx=VALUE)
        self.new_features = nn.Parameter(torch.randn(FEATURES, width) * 0.004)
        self.new_query = nn.Linear(width, POINTERS * POINTER_WIDTH)
        self.new_key = nn.Linear(width, POINTERS * POINTER_WIDTH)
        self.new_norm = nn.LayerNorm(width)
        self.new_hidden = nn.Linear(4 * width + 2, width)
        self.new_direct = nn.Linear(2 * width + FEATURES, width, bias=False)
        self.new_scores = nn.Linear(width, COLUMNS)
        self.new_cues = Cues(width, POINTERS)
        self.new_rivalry = nn.Parameter(torch.zeros(POINTERS, 1, 1))
        self.new_sources = Sources(width)
        self.new_more = nn.Sequential(nn.Linear(2 * width, width // 2), nn.GELU(), nn.Linear(width // 2, MORE_COLUMNS))
        self.new_tags = nn.Sequential(nn.Linear(2 * width, width // 4), nn.GELU(), nn.Linear(width // 4, TAGS))
        nn.init.constant_(cast(Tensor, self.new_more[2].bias), RARE / 2)
        nn.init.constant_(cast(Tensor, self.new_tags[2].bias), RARE)
        self.plain = True  # whether training does without the CPU kernels

    def stack(self) -> list[Layer]:
        return [cast(Layer, layer) for layer in self.layers]

    def place(self, t: Tokens, words: Tensor) -> Tensor:
        return words + self.positions(t.positions) + self.new_kinds(t.kinds.clamp(min=0)) + feature_bits(t) @ self.new_features

    def embed(self, t: Tokens, words: Tensor, schema_owners: Tensor, schema_words: Tensor) -> Embedded:
        """A marker starts as a blend of its element's words, the first weighing most and [SEP] nothing."""
        count = ((t.kinds[0] >= 0) & (t.kinds[0] <= VALUE)).sum()
        owned = (t.owners[0, :count, None] == schema_owners).float()
        place = owned.cumsum(1)
        blend = owned * (place < owned.sum(1, keepdim=True)).float() / (place + 1) @ schema_words
        markers = (WORD_LENGTH * F.normalize(blend, dim=1)).expand(words.shape[0], -1, -1)
        sides = (t.kinds[:, None] == torch.tensor([[USER], [SYSTEM]], dtype=torch.int32, device=words.device)).float()
        affinity = self.new_cues.affinity(owned, schema_words, words * sides.sum(1)[:, :, None])
        strongest = self.new_cues.strongest(affinity, sides)
        x = self.place(t, torch.cat([markers, words[:, count:]], dim=1)) + self.new_cues.inputs(affinity, strongest)
        return Embedded(self.norm(x), affinity, strongest)

    def forward(self, schema: Tokens, t: Tokens, earlier: Earlier) -> Outputs:
        """Encodes one schema and a batch of exchanges together, for training."""
        owners, words = schema.owners[0], self.words(schema.ids)
        embedded = self.embed(t, self.words(t.ids), owners, words[0])
        encode = self.dense if self.plain else self.sparse
        return self.score(t, embedded, encode(schema, self.norm(self.place(schema, words)), t, embedded.x), earlier)

    def sparse(self, schema: Tokens, s: Tensor, t: Tokens, given: Tensor) -> Tensor:
        """Runs the layers through the CPU kernels, on the real tokens only."""
        edges, real = find_edges(schema, t), t.kinds >= 0
        x = torch.cat([s[0], given[real]])
        for layer in self.stack():
            x = layer.finish(x, Attention.apply(layer.qkv(x), edges, layer.heads), Gelu.apply)
        return torch.zeros_like(given).index_put((real,), self.new_norm(x[s.shape[1] :]))

    def dense(self, schema: Tokens, s: Tensor, t: Tokens, x: Tensor) -> Tensor:
        """Runs the layers in plain PyTorch, on any device."""
        among_schema, bias = attention_bias(schema, schema.owners[0, :0]), attention_bias(t, schema.owners[0])
        for layer in self.stack():
            (sq, *remembered), (q, *own) = layer.split(s), layer.split(x)
            k, v = (torch.cat([a.expand(len(x), -1, -1, -1), b], dim=2) for a, b in zip(remembered, own, strict=True))
            x = layer.finish(x, F.scaled_dot_product_attention(q, k, v, bias).transpose(1, 2).flatten(2))
            s = layer.finish(
                s, F.scaled_dot_product_attention(sq, remembered[0], remembered[1], among_schema).transpose(1, 2).flatten(2)
            )
        return self.new_norm(x) * (t.kinds >= 0)[:, :, None]

    def point(self, t: Tokens, markers: Tensor, x: Tensor, cues: Tensor) -> Tensor:
        """Returns log pointers. A slot loses its hold on a word that another slot wants more."""
        query = self.new_query(markers).view(x.shape[0], -1, POINTERS, POINTER_WIDTH).transpose(1, 2)
        key = self.new_key(x).view(x.shape[0], -1, POINTERS, POINTER_WIDTH).permute(0, 2, 3, 1)
        logits = query @ key * POINTER_WIDTH**-0.5 + cues
        sides = torch.tensor([USER, USER, SYSTEM, SYSTEM], dtype=torch.int32, device=x.device)[None, :, None, None]
        inside = (t.kinds[:, None, None] == sides).float()
        sep = inside - inside * torch.cat([inside[..., 1:], inside[..., :1]], dim=3)
        slots = (t.kinds[:, None, : markers.shape[1], None] == SLOT).float()
        wish = logits - (logits * sep).sum(3, keepdim=True)
        share = (slots * wish + (1 - slots) * LOWEST_WISH).log_softmax(2).clamp(min=LOWEST_SHARE)
        return (logits + GAIN * self.new_rivalry * share * slots * (1 - sep) + (1 - inside) * NEVER).log_softmax(3)

    def score(self, t: Tokens, given: Embedded, x: Tensor, earlier: Earlier) -> Outputs:
        embedded, count = given.x, given.strongest.shape[1]
        markers, parents = x[:, :count], t.parents[0, :count]
        cues, surroundings = self.new_cues.surroundings(given.affinity)
        pointers = self.point(t, markers, x, cues)
        # Each slot, and each of its values, also sees the words that the slot points at.
        starts = pointers[:, ::2].exp()[:, :, parents]
        user, system = (starts @ x[:, None]).unbind(1)
        sureness = starts.amax(3).transpose(1, 2)
        hidden = self.new_hidden(torch.cat([markers, user, system, markers * user, sureness], dim=2))
        # The layers blur sibling values, so the heads also get each marker as it went in.
        plain, pointed = embedded[:, :count], starts[:, 0] @ embedded
        hidden = hidden + self.new_direct(torch.cat([plain, plain * pointed, 8 * feature_bits(t)[:, :count]], dim=2))
        hidden = hidden + self.new_cues.outputs(given.strongest, surroundings, starts)
        sources, taken = self.new_sources(markers, plain, x, (t.kinds == SYSTEM).float(), earlier)
        hidden = F.gelu(hidden + taken)
        more = self.new_more(torch.cat([hidden, markers], dim=2))
        return Outputs(self.new_scores(hidden), pointers, more, self.new_tags(torch.cat([x, embedded], dim=2)), sources)
