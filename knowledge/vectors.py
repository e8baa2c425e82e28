"""An encoder that keeps the vectors of taught text in the database."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np

from knowledge.kinds import batches
from knowledge.models import StoredVector
from language.encoder import Encoder, Vector, load_encoder, remembered_vector


@dataclass(frozen=True)
class StoringEncoder(Encoder):
    name: str

    def encode(self, text: str) -> Vector:
        return load_encoder(self.name).encode(text)

    def encode_known(self, texts: Sequence[str]) -> Vector:
        digests = [blake2b(f"{self.name}\n{t}".encode(), digest_size=16).hexdigest() for t in texts]
        vectors: dict[str, Vector] = {}
        for batch in batches(list(dict(zip(digests, texts, strict=True)).items())):
            stored = StoredVector.objects.filter(digest__in=[digest for digest, _ in batch])
            for digest, data in stored.values_list("digest", "vector"):
                vectors[digest] = np.frombuffer(data, dtype=np.float32)
            new = {d: remembered_vector(self, text) for d, text in batch if d not in vectors}
            rows = [StoredVector(digest, vector.tobytes()) for digest, vector in new.items()]
            StoredVector.objects.bulk_create(rows, ignore_conflicts=True)
            vectors |= new
        return np.array([vectors[digest] for digest in digests], dtype=np.float32)
