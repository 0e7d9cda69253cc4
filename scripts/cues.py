"""Direct comparison of the exchange's words with the schema's.

In the cached layout the exchange sees an element only through its marker, and
learning to match "riding" with "rider" that way takes long. The frozen word
embeddings know it already, for every schema. What they say enters the network
through weights that start at zero.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

# Cosines from which two words count as related, and as forms of one word. Random pairs average 0.02.
RELATED, AKIN = 0.12, 0.55
CHANNELS = 8
REACH = 4  # tokens on each side of a value in which a cue counts
NEAR = 8  # features of a value's surroundings that the heads get
CONTENT_LENGTH = 1.12  # function words have shorter embeddings than this
GAIN = 6.0  # lets the weights that feed logits reach their size in a short run


class Cues(nn.Module):
    def __init__(self, width: int, pointers: int) -> None:
        super().__init__()
        self.pointers = pointers
        self.importance = nn.Linear(width, 1)
        self.input_marker = nn.Linear(2 * CHANNELS, width, bias=False)
        self.input_word = nn.Linear(CHANNELS, width, bias=False)
        self.around = nn.Conv2d(CHANNELS, pointers + NEAR, (1, 2 * REACH + 1), padding=(0, REACH), bias=False)
        self.head = nn.Linear(2 * CHANNELS + 2 * NEAR, width, bias=False)
        for layer in (self.importance, self.input_marker, self.input_word, self.head):
            nn.init.zeros_(layer.weight)
        nn.init.zeros_(self.around.weight[:pointers])

    def affinity(self, owned: Tensor, schema_words: Tensor, words: Tensor) -> Tensor:
        """Returns [batch, CHANNELS, markers, length], given owned [markers, schema length] and words [batch, length, width].

        A schema word counts by its nearness to the element's start, where the name is, or by how much it says.
        Half of the channels keep only an element's share of a word, so that one which all elements hold counts for little.
        """
        place = owned.cumsum(1)
        owned = owned * (place < owned.sum(1, keepdim=True)).float()
        content = 8 * (schema_words.norm(dim=1) - CONTENT_LENGTH) + GAIN * self.importance(schema_words)[:, 0]
        weights = torch.cat([owned * 9 / (place + 2) ** 2, owned * content.sigmoid()])
        cosines = F.normalize(schema_words, dim=1) @ F.normalize(words, dim=2).transpose(1, 2)
        kernels = torch.stack([(cosines - RELATED).relu(), (cosines - AKIN).relu()], dim=1)
        plain = (2 * weights @ kernels).tanh().reshape(words.shape[0], CHANNELS // 2, -1, words.shape[1])
        return torch.cat([plain, plain * plain / (plain.sum(2, keepdim=True) + 0.1)], dim=1)

    def strongest(self, affinity: Tensor, sides: Tensor) -> Tensor:
        """Returns each marker's best cue in each side's turn, given sides [batch, 2, length]."""
        return (affinity[:, None] * sides[:, :, None, None]).amax(4).flatten(1, 2).transpose(1, 2)

    def inputs(self, affinity: Tensor, strongest: Tensor) -> Tensor:
        """Returns what to add to the embeddings. The markers come first."""
        markers, words = self.input_marker(strongest), self.input_word(affinity.amax(2).transpose(1, 2))
        return torch.cat([markers, words[:, markers.shape[1] :]], dim=1)

    def surroundings(self, affinity: Tensor) -> tuple[Tensor, Tensor]:
        """Returns, from the cues around each token, terms for the pointers' logits and features for the heads."""
        logits, features = (GAIN * self.around(affinity)).split([self.pointers, NEAR], dim=1)
        return logits, features.tanh().permute(0, 2, 3, 1)

    def outputs(self, strongest: Tensor, features: Tensor, starts: Tensor) -> Tensor:
        """Returns what to add to the heads' hidden layer, given where each side's value starts."""
        pointed = (starts.transpose(1, 2) @ features).flatten(2)
        return self.head(torch.cat([GAIN * strongest, pointed], dim=2))
