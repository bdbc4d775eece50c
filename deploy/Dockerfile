# From the project's folder: docker build -f deploy/Dockerfile -t sorting-hat .
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE config.yaml /src/
COPY bot /src/bot
COPY knn_core /src/knn_core
COPY data /src/data
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --uid 10001 --create-home hat \
    && install -d -o hat -m 700 /data

USER hat
ENV SORTING_HAT_HOME=/data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["sorting-hat"]
CMD ["run"]
