R"lua(--" -- luacheck: ignore 113
-- This line and the last make the file a string of C++ too.
-- VoxelCore's libraries for data as text, and for packs.
-- luacheck: globals json toml yaml pack debug timeit
local table, json, file, utf8 = table, json, file, utf8

function json.tostring(value, readable)
    if type(value) ~= "table" then
        return type(value) == "string" and utf8.escape(value) or value == nil and "null" or tostring(value)
    end
    local parts = {}
    for key, item in pairs(value) do
        parts[#parts + 1] = (#value > 0 and "" or utf8.escape(tostring(key)) .. ": ") .. json.tostring(item, readable)
    end
    local body = table.concat(parts, readable and ",\n" or ", ")
    body = readable and ("\n" .. body):gsub("\n", "\n  ") .. "\n" or body
    return #value > 0 and "[" .. body .. "]" or "{" .. body .. "}"
end

local function inline_toml(value)
    if type(value) ~= "table" then return json.tostring(value) end
    local parts = {}
    for key, item in pairs(value) do
        parts[#parts + 1] = (#value > 0 and "" or utf8.escape(tostring(key)) .. " = ") .. inline_toml(item)
    end
    return (#value > 0 and "[%s]" or "{%s}"):format(table.concat(parts, ", "))
end

function toml.tostring(fields)
    local text = ""
    for key, value in pairs(fields) do
        text = text .. (tostring(key):match("^[%w_-]+$") or utf8.escape(key)) .. " = " .. inline_toml(value) .. "\n"
    end
    return text
end

-- JSON is YAML too.
yaml = { tostring = function(value) return json.tostring(value, true) end }

-- Takes one value off the front of text that may be inside brackets.
local function flow_value(text, inside)
    local opening, rest = text:match("^%s*([%[{\"']?)(.*)$")
    if opening == "[" or opening == "{" then
        local made = {}
        while not rest:find("^%s*[%]}]") do
            assert(rest:find("%S"), "a bracket is not closed")
            local key = #made + 1
            local item
            if opening == "{" then key, rest = flow_value(rest, ":") end
            item, rest = flow_value(rest:gsub("^%s*:", "", opening == "{" and 1 or 0), ",%]}")
            made[key], rest = item, rest:gsub("^%s*,", "")
        end
        return made, rest:match("^%s*.(.*)$")
    elseif opening ~= "" then
        local last = assert(rest:gsub("\\.", "__"):find(opening, 1, true), "a quote is not closed")
        return opening == "'" and rest:sub(1, last - 1) or json.parse('["' .. rest:sub(1, last) .. "]")[1],
            rest:sub(last + 1)
    end
    local word, after = rest:match(inside and "^([^" .. inside .. "]*)(.*)$" or "^(.*)()")
    word = word:gsub("%s+#.*", ""):trim()
    if word == "null" or word == "~" or word == "" then return nil, after end
    return word ~= "false" and (word == "true" or tonumber(word) or word), after
end

-- Maps and lists by their indents, with values of one line. It has no anchors and no tags.
function yaml.parse(text)
    if text:find("^%s*[%[{]") then return (flow_value(text)) end
    local lines, at = {}, 1
    for indent, line in text:gmatch("( *)([^\r\n]*)") do
        if line:find("^[^#]") and line ~= "---" then lines[#lines + 1] = { #indent, line } end
    end
    local function block()
        local made, indent = {}, lines[at][1]
        local is_list = lines[at][2]:find("^%-%f[ %z]")
        while lines[at] and lines[at][1] == indent and lines[at][2]:find("^%-%f[ %z]") == is_list do
            local line = lines[at][2]
            local key, rest = #made + 1, line:match("^%- *(.*)$")
            if not is_list then
                key, rest = line:match("^(.-) *:%f[ %z] *(.*)$")
                key = flow_value((assert(key, "expected a key and a colon")))
            end
            if is_list and (rest:find("^[^%[{\"'].-:%f[ %z]") or rest:find("^%- ")) then
                lines[at] = { indent + #line - #rest, rest }
                made[key] = block()
            else
                at = at + 1
                local next = lines[at]
                local opens = next and (next[1] > indent or not is_list and next[1] == indent and next[2]:find("^%- "))
                made[key] = opens and not rest:find("^[^#]") and block() or flow_value(" " .. rest:gsub("^#.*", ""))
            end
        end
        return made
    end
    return lines[1] and block() or {}
end

local installed = pack.get_installed
pack.get_base_packs = installed
function pack.is_installed(id) return table.has(installed(), id) end
function pack.get_folder(id) return id .. ":" end

function pack.get_info(id)
    return pack.is_installed(id)
        and (file.exists(id .. ":package.json") and json.parse(file.read(id .. ":package.json"))
        or toml.parse(file.read(id .. ":pack.toml"))) or nil
end

debug = { log = print, print = print, warning = print, error = print }

-- No script can read a clock.
function timeit(count, work, ...)
    for _ = 1, count do work(...) end
end
--)lua"
