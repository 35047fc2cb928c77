R"lua(--" -- luacheck: ignore 113
-- This line and the last make the file a string of C++ too.
-- The small functions that VoxelCore's scripts take for granted. All runs share them, so they keep no state.
-- luacheck: globals parse_path is_array vec2 vec3 vec4 math table string file

function parse_path(path)
    local prefix, rest = path:match("^([^:]*):(.*)$")
    return assert(prefix, "a path begins with its pack and a colon"), rest
end

function is_array(value)
    return #value > 0 or next(value) == nil
end

local math, table, string, file = math, table, string, file

function math.clamp(number, low, high) return math.min(math.max(number, low), high) end
function math.rand(low, high) return low + (high - low) * math.random() end
function math.normalize(number, period) return number / (period or 1) % 1 end

function math.round(number, places)
    local unit = 10 ^ (places or 0)
    return math.floor(number * unit + 0.5) / unit
end

function math.sum(first, ...)
    local total = 0
    for _, number in ipairs(type(first) == "table" and first or { first, ... }) do
        total = total + number
    end
    return total
end

local function copied(from, convert)
    local to = {}
    for key, value in pairs(from) do
        to[key] = convert and type(value) == "table" and convert(value) or value
    end
    return to
end

function table.copy(from) return copied(from) end
function table.deep_copy(from) return setmetatable(copied(from, table.deep_copy), getmetatable(from)) end
function table.random(list) return list[math.random(#list)] end
function table.sub(list, first, last) return { unpack(list, first or 1, last or #list) } end
function table.has(list, wanted) return table.index(list, wanted) > 0 end

function table.index(list, wanted)
    for index, value in ipairs(list) do
        if value == wanted then return index end
    end
    return -1
end

function table.remove_value(list, unwanted)
    local index = table.index(list, unwanted)
    if index > 0 then table.remove(list, index) end
end

function table.count_pairs(of)
    local count = 0
    for _ in pairs(of) do count = count + 1 end
    return count
end

function table.shuffle(list)
    for last = #list, 2, -1 do
        local other = math.random(last)
        list[last], list[other] = list[other], list[last]
    end
    return list
end

function table.set_default(of, key, value)
    if of[key] == nil then of[key] = value end
    return of[key]
end

function table.merge(into, from)
    for key, value in pairs(from) do
        table.set_default(into, type(key) == "number" and #into + 1 or key, value)
    end
    return into
end

function table.map(of, convert)
    for key, value in pairs(of) do of[key] = convert(key, value) end
    return of
end

function table.filter(of, keeps)
    local length = #of
    for key, value in pairs(of) do
        local listed = type(key) == "number" and key >= 1 and key <= length
        if not listed and not keeps(key, value) then of[key] = nil end
    end
    for index = length, 1, -1 do
        if not keeps(index, of[index]) then table.remove(of, index) end
    end
    return of
end

local function flattened(of, deeply)
    local flat = {}
    for _, value in pairs(of) do
        table.merge(flat, type(value) ~= "table" and { value } or deeply and flattened(value, true) or value)
    end
    return flat
end

function table.flat(of) return flattened(of, false) end
function table.deep_flat(of) return flattened(of, true) end

function table.tostring(list)
    return "[" .. table.concat(table.map(table.sub(list), function(_, item) return tostring(item) end), ", ") .. "]"
end

function string.pattern_safe(text) return (text:gsub("%p", "%%%0")) end
function string.starts_with(text, start) return text:sub(1, #start) == start end
function string.ends_with(text, ending) return ending == "" or text:sub(-#ending) == ending end
function string.trim_left(text, mark) return (text:gsub("^" .. (mark and mark:pattern_safe() or "%s") .. "+", "")) end
function string.trim_right(text, mark) return (text:gsub((mark and mark:pattern_safe() or "%s") .. "+$", "")) end
function string.trim(text, mark) return text:trim_left(mark):trim_right(mark) end
function string.split(text, separator) return string.explode(separator, text) end
function string.replace(text, old, new) return table.concat(text:split(old), new) end
function string.left_pad(text, size, mark) return (mark or " "):rep(size - #text) .. text end
function string.right_pad(text, size, mark) return text .. (mark or " "):rep(size - #text) end

function string.explode(separator, text, is_pattern)
    local parts, from = {}, 1
    while from <= #text do
        local first, last = text:find(separator, from, not is_pattern)
        if not first then break end
        parts[#parts + 1] = text:sub(from, last < first and from or first - 1)
        from = math.max(last, from) + 1
    end
    if separator ~= "" then parts[#parts + 1] = text:sub(from) end
    return parts
end

function file.prefix(path) return path:match("^([^:]*):") end
function file.path(path) return path:match("[^:]*$") end
function file.name(path) return path:match("[^:/]*$") end
function file.ext(path) return file.name(path):match("%.([^.]*)$") end
function file.stem(path) return (file.name(path):gsub("%.[^.]*$", "")) end
function file.parent(path) return path:match("^(.*)/") or file.prefix(path) .. ":" end
function file.join(folder, name) return folder .. (folder:ends_with(":") and "" or "/") .. name end
function file.readlines(path) return file.read(path):trim_right("\n"):split("\n") end

local function vectors(size)
    local vector = {}
    local function each(operation)
        return function(a, b, into)
            into = into or {}
            for axis = 1, size do
                into[axis] = operation(a[axis], type(b) == "table" and b[axis] or b)
            end
            return into
        end
    end
    local function alone(operation)
        return function(a, into) return each(operation)(a, 0, into) end
    end
    vector.add = each(function(a, b) return a + b end)
    vector.sub = each(function(a, b) return a - b end)
    vector.mul = each(function(a, b) return a * b end)
    vector.div = each(function(a, b) return a / b end)
    vector.pow = each(math.pow)
    vector.abs = alone(math.abs)
    vector.inverse = alone(function(a) return -a end)
    vector.round = alone(function(a) return a < 0 and -math.floor(0.5 - a) or math.floor(a + 0.5) end)
    function vector.dot(a, b) return math.sum(vector.mul(a, b)) end
    function vector.length(a) return math.sqrt(vector.dot(a, a)) end
    function vector.distance(a, b) return vector.length(vector.sub(a, b)) end
    function vector.normalize(a, into) return vector.div(a, vector.length(a), into) end
    function vector.mix(a, b, share, into) return vector.add(a, vector.mul(vector.sub(b, a), share), into) end
    function vector.tostring(a) return "vec" .. size .. "{" .. table.concat(a, ", ", 1, size) .. "}" end
    return vector
end

vec2, vec3, vec4 = vectors(2), vectors(3), vectors(4)
--)lua"
