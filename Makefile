# The front door. Each target does its own set-up; CMake does the building.
PORT ?= 8000
PREFIX ?= /usr/local
SECONDS_EACH ?= 300
# The games to build, if not the usual ones: ids of this tree's, and folders of others.
GAMES ?=

packages = @scripts/install-packages.sh $(1)
with_node = scripts/with-node.sh

games = $(subst $() ,;,$(strip $(GAMES)))
# $(call configure,PRESET[,ARGUMENTS[,PREFIX]]): does that once, and again if the games have changed.
configure = @test -f build/$(1)/build.ninja && grep -qxF 'RECREATIVA_GAMES:STRING=$(games)' build/$(1)/CMakeCache.txt || \
	$(3) cmake --preset $(1) '-DRECREATIVA_GAMES=$(games)' $(2)

# $(call build,PRESET[,ARGUMENTS])
define build
	$(call configure,$(1),$(2))
	cmake --build build/$(1)
endef

.NOTPARALLEL:
.PHONY: run build web serve host install release core dist sanitized testable test test-long test-rules test-ports fuzz soak \
	gpu bench lint format replays screenshots clean

run: build
	build/native/recreativa $(ARGS)

build:
	$(call packages,native)
	$(call build,native)

web: build
	$(call packages,web)
	$(call configure,web,,scripts/with-emscripten.sh emcmake)
	scripts/with-emscripten.sh cmake --build build/web

serve: web
	$(with_node) node scripts/serve.js build/web/site $(PORT)

host: web
	build/native/recreativa-server --lan --port $(PORT)

release:
	$(call packages,native)
	$(call build,release)

install: release
	DESTDIR="$(DESTDIR)" cmake --install build/release --prefix "$(PREFIX)" --strip

core:
	$(call packages,native)
	$(call configure,libretro)
	cmake --build build/libretro --target core

dist: web
	$(call packages,dist)
	$(call build,linux)
	$(call build,windows)
	$(call build,arm64)
	rm -rf dist
	cd build/linux && cpack -G 'TGZ;DEB'
	for preset in windows arm64 web; do (cd build/$$preset && cpack) || exit; done
	scripts/pack-portmaster.sh

sanitized:
	$(call packages,native rules)
	$(call build,sanitize)

testable: web core sanitized node_modules
	$(call packages,test)
	@scripts/find-program.sh geckodriver >/dev/null

test: testable
	$(with_node) ctest --preset sanitize --label-exclude long

test-long: testable
	$(with_node) ctest --preset sanitize --label-regex long --parallel 2

test-rules: sanitized
	ctest --preset sanitize --label-regex quick

gpu:
	$(call packages,native gpu)
	$(call build,gpu,-DSDL3_DIR="$$(scripts/fetch-sdl34.sh)/lib/cmake/SDL3")

test-ports: dist gpu node_modules
	$(call packages,test ports)
	$(call build,gcc-O0)
	$(call build,clang-O0)
	$(call build,clang-O2)
	$(with_node) node --test --test-concurrency=1 --test-reporter=spec tests/ports/*.test.js

fuzz:
	$(call packages,native rules fuzz)
	$(call build,fuzz)
	scripts/fuzz.sh $(SECONDS_EACH) $(TARGETS)

soak: sanitized
	SOAK=1 build/sanitize/app-soak
	SOAK=1 build/sanitize/app-netplay
	SOAK=1 build/sanitize/app-nothing_is_lost

bench: release web node_modules
	$(call packages,test bench)
	cmake --build build/release --target benches
	scripts/with-emscripten.sh cmake --build build/web --target benches
	scripts/build-baseline.sh
	$(with_node) node bench/bench.js
	$(with_node) node bench/page.js
	$(with_node) node bench/network.js
	$(with_node) node bench/party.js

lint: web sanitized gpu node_modules
	$(call packages,lint)
	$(with_node) scripts/lint.sh

format:
	$(call packages,lint)
	git ls-files '*.c' '*.h' ':!tests/samples' | xargs clang-format -i

replays: build
	scripts/record-demos.sh
	cmake --build build/native

screenshots: web node_modules
	$(call packages,test screenshots)
	$(with_node) scripts/screenshots.sh

clean:
	rm -rf build dist

node_modules: package-lock.json
	$(call packages,web)
	$(with_node) npm ci
	@touch $@
