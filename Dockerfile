FROM python:3.11-slim-bookworm AS build
RUN python -m venv /opt/plait
COPY . /source
RUN --mount=type=cache,target=/root/.cache/pip \
    /opt/plait/bin/pip install --constraint /source/constraints.txt /source

FROM python:3.11-slim-bookworm
RUN useradd --create-home --uid 10001 plait && install --directory --owner plait /data
COPY --from=build /opt/plait /opt/plait
ENV PATH=/opt/plait/bin:$PATH PLAIT_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /project

# Fetched here, so that a container with an encoder in a folder needs no network to start.
RUN ["python", "-c", "from plait.settings import Settings; from plait.models.reranker import load_reranker; load_reranker(Settings().reranker)"]

COPY guidelines guidelines
COPY journeys journeys
COPY knowledge knowledge
COPY taught taught
COPY workflows workflows
COPY tests/conversations tests/conversations
RUN ["plait", "check"]

VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=5s --start-period=15m \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz', timeout=4)"]
CMD ["plait", "serve", "--host", "0.0.0.0", "--port", "8000"]
