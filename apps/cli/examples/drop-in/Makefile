# This was glslangValidator.
GLSLANG = tepui-glslang
HEADERS = quad.vert.h tint.frag.h

all: $(HEADERS)

%.h: shaders/%
	$(GLSLANG) -V --quiet --vn $(subst .,_,$*) --depfile $@.d -o $@ $<

-include $(HEADERS:=.d)
