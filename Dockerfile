FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
# The build fetches its own Node to bundle the web client, and none of it reaches the image.
RUN python -m venv --without-pip /opt/rebelote \
    && pip --python /opt/rebelote/bin/python install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 rebelote && install -d -o rebelote -m 700 /data /cache
COPY --from=build /opt/rebelote /opt/rebelote
# `container` tells the server, under any runtime, that its own address is not one to share.
ENV PATH=/opt/rebelote/bin:$PATH \
    container=oci \
    REBELOTE_HOST=0.0.0.0 \
    REBELOTE_PORT=8000 \
    REBELOTE_DATA_DIR=/data \
    REBELOTE_CACHE_DIR=/cache
# Without Redis the tables are here, and must outlive the container.
VOLUME /data
USER 10001
EXPOSE 8000
CMD ["rebelote", "serve"]
