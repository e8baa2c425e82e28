"""Reads any common sound file, and writes the OGG/Opus that Telegram plays as a voice note."""

from io import BytesIO

import numpy as np

from bots.jobs import JobFailed
from language.encoder import Vector

MOST_SECONDS = 120
_OPUS_RATE = 48_000
# Named, because some of FFmpeg's other formats are playlists that open files and addresses.
_FORMATS = "ogg,mp3,wav,flac,aac,mov,mp4,m4a,matroska,webm"


def decoded(content: bytes, rate: int) -> Vector:
    import av

    resampler = av.AudioResampler("flt", "mono", rate)
    parts, length = [np.zeros(0, np.float32)], 0
    try:
        with av.open(BytesIO(content), "r", options={"format_whitelist": _FORMATS}) as container:
            for frame in container.decode(audio=0):
                for resampled in resampler.resample(frame):
                    parts.append(resampled.to_ndarray()[0])
                    length += resampled.samples
                if length > MOST_SECONDS * rate:
                    raise JobFailed(f"it is longer than {MOST_SECONDS // 60} minutes")
    except (av.FFmpegError, IndexError, ValueError) as error:
        raise JobFailed("it is not a sound file that I can read") from error
    return np.nan_to_num(np.concatenate(parts))


def as_opus(samples: Vector, rate: int) -> bytes:
    import av

    file = BytesIO()
    with av.open(file, "w", format="ogg") as container:
        stream = container.add_stream("libopus", rate=_OPUS_RATE, layout="mono")
        stream.bit_rate = 32_000
        frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "flt", "mono")
        frame.sample_rate = rate
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
