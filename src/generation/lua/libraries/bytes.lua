R"lua(--" -- luacheck: ignore 113
-- This line and the last make the file a string of C++ too.
-- VoxelCore's libraries for bytes, text and chance. A Bytearray is a plain list of numbers.
-- luacheck: globals Bytearray Bytearray_as_string base64 bjson byteutil crc32 random utf8 string file
local math, string, table, bit = math, string, table, bit
local band, bxor, rshift, lshift, floor = bit.band, bit.bxor, bit.rshift, bit.lshift, math.floor

local function bytes_of(from)
    local bytes = {}
    for at = 1, type(from) == "number" and from or from and #from or 0 do
        bytes[at] = type(from) == "string" and from:byte(at) or type(from) == "number" and 0 or from[at] % 256
    end
    return bytes
end

local function text_of(bytes)
    return type(bytes) == "string" and bytes or table.concat(table.map(bytes_of(bytes), function(_, byte)
        return string.char(byte)
    end))
end

function Bytearray(from)
    local methods = {}
    function methods.insert(bytes, at, more)
        for nth, byte in ipairs(bytes_of(type(more) == "number" and { more } or more)) do
            table.insert(bytes, at + nth - 1, byte)
        end
    end
    function methods.append(bytes, more) methods.insert(bytes, #bytes + 1, more) end
    function methods.remove(bytes, at, count)
        for _ = 1, count or 1 do table.remove(bytes, at) end
    end
    function methods.clear(bytes)
        for at = #bytes, 1, -1 do bytes[at] = nil end
    end
    return setmetatable(bytes_of(from), { __index = methods })
end
Bytearray_as_string = text_of
local Bytearray = Bytearray

function file.read_bytes(path) return Bytearray(file.read_raw(path)) end
function file.length(path) return file.exists(path) and #file.read_raw(path) or -1 end

function crc32(data, sum)
    sum = bit.bnot(sum or 0)
    for _, byte in ipairs(bytes_of(data)) do
        sum = bxor(sum, byte)
        for _ = 1, 8 do sum = bxor(rshift(sum, 1), band(sum, 1) * 0xedb88320) end
    end
    return bit.bnot(sum) % 2 ^ 32
end

base64 = {}
local DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

function base64.encode(data)
    local bytes, digits = bytes_of(data), {}
    for at = 1, #bytes, 3 do
        local group = bytes[at] * 65536 + (bytes[at + 1] or 0) * 256 + (bytes[at + 2] or 0)
        for nth = 0, 3 do
            local digit = band(rshift(group, 18 - 6 * nth), 63) + 1
            digits[#digits + 1] = at + nth - 1 > #bytes and "=" or DIGITS:sub(digit, digit)
        end
    end
    return table.concat(digits)
end

function base64.decode(text)
    local bytes, held, count = {}, 0, 0
    for digit in text:gmatch("[^=%s]") do
        held, count = lshift(held, 6) + assert(DIGITS:find(digit, 1, true), "that is not base64") - 1, count + 6
        if count >= 8 then
            count = count - 8
            bytes[#bytes + 1] = band(rshift(held, count), 255)
        end
    end
    return Bytearray(bytes)
end

utf8 = {}
local LETTER = "[^\128-\191][\128-\191]*"

function utf8.tobytes(text) return Bytearray(text) end
utf8.tostring = text_of
function utf8.length(text) return select(2, text:gsub(LETTER, "")) end

function utf8.codepoint(text)
    local letter = text:match(LETTER) or "\0"
    local code = letter:byte() % (#letter == 1 and 128 or 2 ^ (7 - #letter))
    for at = 2, #letter do code = code * 64 + letter:byte(at) % 64 end
    return code
end

function utf8.encode(code)
    local tail, room = "", 128
    while code >= room do
        tail, code, room = string.char(128 + code % 64) .. tail, floor(code / 64), room == 128 and 32 or room / 2
    end
    return string.char(tail == "" and code or 256 - 2 * room + code) .. tail
end

function utf8.sub(text, first, last)
    local letters = {}
    for letter in text:gmatch(LETTER) do letters[#letters + 1] = letter end
    return table.concat(letters, "", math.max(first, 1), math.min(last or #letters, #letters))
end

-- Each is the first and the last capital of a run, and how far on its small letters are.
local CASES = { { 65, 90, 32 }, { 192, 214, 32 }, { 216, 222, 32 }, { 913, 937, 32 }, { 1024, 1039, 80 },
    { 1040, 1071, 32 } }

local function recased(text, way)
    return (text:gsub(LETTER, function(letter)
        local code = utf8.codepoint(letter)
        for _, run in ipairs(CASES) do
            local capital = way > 0 and code or code - run[3]
            if capital >= run[1] and capital <= run[2] then return utf8.encode(code + way * run[3]) end
        end
    end))
end
function utf8.lower(text) return recased(text, 1) end
function utf8.upper(text) return recased(text, -1) end

function utf8.escape(text)
    local names = { ["\n"] = "n", ["\r"] = "r", ["\t"] = "t", ['"'] = '"', ["\\"] = "\\" }
    return '"' .. text:gsub('[%c"\\]', function(mark)
        return "\\" .. (names[mark] or ("u%04x"):format(mark:byte()))
    end) .. '"'
end
string.escape = utf8.escape

function string.pad(text, size, mark)
    return text:left_pad(#text + floor((size - #text) / 2), mark):right_pad(size, mark)
end

function string.formatted_time(seconds, format)
    seconds = seconds or 0
    local time = { h = floor(seconds / 3600), m = floor(seconds / 60 % 60), s = floor(seconds % 60),
        ms = seconds % 1 * 1000 }
    return format and format:format(time.m, time.s, time.ms) or time
end

byteutil = {}
local WIDTHS = { b = 1, B = 1, ["?"] = 1, h = 2, H = 2, i = 4, I = 4, l = 8, L = 8 }

-- Calls back with each letter, and a function from a byte's rank to its place, counted from 1.
local function each_field(format, visit)
    local big, before = false, 0
    for letter in format:gmatch(".") do
        local width = WIDTHS[letter]
        if width then
            visit(letter, width, function(rank) return before + (big and width - rank or rank + 1) end)
            before = before + width
        else
            big = letter == ">" or letter == "!"
        end
    end
end

function byteutil.tpack(format, ...)
    local values, bytes, nth = { ... }, {}, 0
    each_field(format, function(letter, width, place)
        nth = nth + 1
        local number = letter == "?" and (values[nth] and 1 or 0) or values[nth]
        for rank = 0, width - 1 do bytes[place(rank)] = floor(number / 256 ^ rank) % 256 end
    end)
    return bytes
end
function byteutil.pack(...) return Bytearray(byteutil.tpack(...)) end

function byteutil.unpack(format, bytes)
    local values = {}
    each_field(format, function(letter, width, place)
        local number = letter:find("%l") and bytes[place(width - 1)] >= 128 and -1 or 0
        for rank = width - 1, 0, -1 do number = number * 256 + bytes[place(rank)] end
        values[#values + 1] = letter ~= "?" and number or letter == "?" and number ~= 0
    end)
    return unpack(values)
end

-- docs/landscapes.md has the format, as that of a fragment.
bjson = {}

local function double_bytes(number)
    local fraction, exponent = math.frexp(math.abs(number))
    local rest = (2 * fraction - 1) * 2 ^ 52
    local high = (number < 0 and 2 ^ 31 or 0) + (exponent + 1022) * 2 ^ 20 + floor(rest / 2 ^ 32)
    return text_of(byteutil.tpack("II", rest % 2 ^ 32, high))
end

local function encoded(value)
    local kind, parts = type(value), {}
    if kind == "number" then
        return value % 1 == 0 and math.abs(value) <= 2 ^ 53 and "\6" .. text_of(byteutil.tpack("l", value))
            or "\7" .. double_bytes(value)
    elseif kind == "string" then
        return "\8" .. text_of(byteutil.tpack("i", #value)) .. value
    elseif kind ~= "table" then
        return value == false and "\10" or value == true and "\11" or "\12"
    end
    for key, item in pairs(value) do parts[#parts + 1] = (#value > 0 and "" or key .. "\0") .. encoded(item) end
    local body = table.concat(parts) .. "\0"
    return #value > 0 and "\2" .. body or "\1" .. text_of(byteutil.tpack("i", #body + 5)) .. body
end
function bjson.tobytes(value) return Bytearray(encoded(value)) end

function bjson.frombytes(data)
    local text, at = text_of(data), 1
    local function take(count)
        at = at + count
        assert(count >= 0 and at <= #text + 1, "the bytes are damaged, or compressed")
        return text:sub(at - count, at - 1)
    end
    local function number(letter) return byteutil.unpack(letter, bytes_of(take(WIDTHS[letter]))) end
    local function value()
        local tag, made = number("B"), {}
        if tag == 1 or tag == 2 then
            take(tag == 1 and 4 or 0)
            while text:byte(at) ~= 0 do
                local key = tag == 1 and take(#text:match("^%Z*", at) + 1):sub(1, -2) or #made + 1
                made[key] = value()
            end
            take(1)
            return made
        elseif tag >= 3 and tag <= 6 then
            return number(("Bhil"):sub(tag - 2, tag - 2))
        elseif tag == 7 then
            local low, high = number("I"), number("I")
            local exponent = floor(high / 2 ^ 20) % 2048
            return (high >= 2 ^ 31 and -1 or 1) * math.ldexp((high % 2 ^ 20 + (exponent > 0 and 2 ^ 20 or 0)) * 2 ^ 32
                + low, math.max(exponent, 1) - 1075)
        elseif tag == 8 or tag == 9 then
            return (tag == 8 and tostring or Bytearray)(take(number("i")))
        end
        assert(tag >= 10 and tag <= 12, "the bytes are damaged, or compressed")
        return ({ false, true })[tag - 9]
    end
    return value()
end

-- Where VoxelCore draws from the clock, these draw from the column's stream.
random = { random = math.random }

function random.bytes(count)
    return Bytearray(table.map(bytes_of(count), function() return math.random(0, 255) end))
end

function random.uuid()
    return (("xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"):gsub("x", function() return ("%x"):format(math.random(0, 15)) end))
end

-- MT19937, of which VoxelCore uses every fourth number.
function random.Random(seed)
    local dice, words, drawn = {}, nil, nil
    local function word(nth)
        for at = #words + 1, nth do
            if at <= 624 then
                local last = bxor(words[at - 1], rshift(words[at - 1], 30))
                words[at] = bit.tobit(lshift(rshift(last, 16) * 1812433253 % 65536, 16)
                    + band(last, 65535) * 1812433253 % 2 ^ 32 + at - 1)
            else
                local joined = band(words[at - 624], 0x80000000) + band(words[at - 623], 0x7fffffff)
                words[at] = bxor(words[at - 227], rshift(joined, 1), band(joined, 1) * 0x9908b0df)
            end
        end
        return words[nth]
    end
    function dice.seed(_, number) words, drawn = { bit.tobit(number - number % 1) }, 0 end
    function dice.random(_, low, high)
        local bits = word(625 + 4 * drawn)
        drawn = drawn + 1
        bits = bxor(bits, rshift(bits, 11))
        bits = bxor(bits, band(lshift(bits, 7), 0x9d2c5680))
        bits = bxor(bits, band(lshift(bits, 15), 0xefc60000))
        local share = rshift(bxor(bits, rshift(bits, 18)), 1) / 0x7fffffff
        return high and floor(share * (high - low + 1) + low) or low and floor(share * low + 1) or share
    end
    function dice.bytes(_, count)
        return Bytearray(table.map(bytes_of(count), function() return dice:random(255) end))
    end
    dice:seed(seed or math.random(0x7fffffff))
    return dice
end
--)lua"
