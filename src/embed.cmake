# Writes `files`, which lie under `root`, to `output` as a C table named `table`.
set(arrays "")
set(rows "")
set(index 0)
foreach(path ${files})
    file(RELATIVE_PATH name ${root} ${path})
    file(READ ${path} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
    string(APPEND arrays "static const unsigned char file_${index}[] = {${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", file_${index}, sizeof file_${index} - 1},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${output}
     "#include <choreo/core.h>\n${arrays}const ch_file ${table}[] = {\n${rows}    {0},\n};\n")
