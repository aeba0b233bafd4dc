FROM python:3.13-slim AS build
COPY . /source
# The build fetches a Node from PyPI, to bundle the browser's client.
RUN python -m venv /opt/vegas && /opt/vegas/bin/pip install --no-cache-dir /source

FROM python:3.13-slim
COPY --from=build /opt/vegas /opt/vegas
RUN useradd --uid 1000 --create-home vegas && install -d -o vegas -g vegas -m 700 /data
USER 1000
ENV PATH=/opt/vegas/bin:$PATH VEGAS_DATA=/data NUMBA_CACHE_DIR=/data/cache
VOLUME /data
EXPOSE 7777
HEALTHCHECK --start-period=20s CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:7777/api/health', timeout=4)"]
ENTRYPOINT ["vegas", "serve", "--host", "0.0.0.0", "--port", "7777"]
