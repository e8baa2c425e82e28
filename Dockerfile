FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install --yes --no-install-recommends tesseract-ocr \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home whybot \
    && install --directory --owner whybot /data

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt '/source[models]' \
    && rm -rf /source

USER whybot
ENV WHYBOT_HOME=/data HF_HOME=/data/models WHYBOT_ALIVE_FILE=/tmp/whybot-alive PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["whybot", "serve", "--host", "0.0.0.0"]
