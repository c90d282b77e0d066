# The front door. Each target does its own set-up; CMake does the building.
PORT ?= 8000
SECONDS_EACH ?= 300
INSTALL_PACKAGES := scripts/install-packages.sh

.PHONY: run build web serve test test-rules fuzz soak lint format replays clean

run: build
	build/native/recreativa $(ARGS)

build:
	@$(INSTALL_PACKAGES) native
	@test -f build/native/build.ninja || cmake --preset native
	cmake --build --preset native

web: build
	@$(INSTALL_PACKAGES) web
	@test -f build/web/build.ninja || scripts/with-emscripten.sh emcmake cmake --preset web
	scripts/with-emscripten.sh cmake --build --preset web

serve: web
	node scripts/serve.js build/web/site $(PORT)

test: web sanitized node_modules
	@$(INSTALL_PACKAGES) test
	ctest --preset sanitize

test-rules: sanitized
	ctest --preset sanitize --label-regex quick

fuzz:
	@$(INSTALL_PACKAGES) native rules fuzz
	@test -f build/fuzz/build.ninja || cmake --preset fuzz
	cmake --build --preset fuzz
	scripts/fuzz.sh $(SECONDS_EACH) $(TARGETS)

soak: sanitized
	SOAK=1 build/sanitize/app-soak

lint: web sanitized node_modules
	@$(INSTALL_PACKAGES) lint
	scripts/lint.sh

format:
	@$(INSTALL_PACKAGES) lint
	git ls-files '*.c' '*.h' | xargs clang-format -i

replays: build
	scripts/record-demos.sh
	cmake --build --preset native

clean:
	rm -rf build

.PHONY: sanitized
sanitized:
	@$(INSTALL_PACKAGES) native rules
	@test -f build/sanitize/build.ninja || cmake --preset sanitize
	cmake --build --preset sanitize

node_modules: package-lock.json
	@$(INSTALL_PACKAGES) web
	npm ci
	@touch $@
