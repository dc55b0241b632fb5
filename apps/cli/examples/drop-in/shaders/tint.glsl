const vec4 TINT = vec4(1.0, 0.5, 0.0, 1.0);
