-- The space around any other world. Its colour says which, and any other colour leaves that to chance.
local common = require "inward:lib/common"
local worlds = require "inward:lib/worlds"

return function(chunk)
    local chosen = common.pick(chunk, worlds.KINDS)
    for _, kind in ipairs(worlds.KINDS) do
        if chunk:block() == "inward:orbit#" .. kind.colour then
            chosen = kind
        end
    end
    worlds.fill(chunk, chosen.realm)
end
