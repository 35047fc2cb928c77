R"lua(--" -- luacheck: ignore 113
-- This line and the last make the file a string of C++ too.
-- VoxelCore's matrices and quaternions. A matrix is 16 numbers by columns, a quaternion is w, x, y, z,
-- and angles are in degrees. Where a last table is given, the result goes into that.
-- luacheck: globals mat4 quat vec2 vec3
local math, table, vec3, vec4 = math, table, vec3, vec4
local sin, cos, rad = math.sin, math.cos, math.rad

local function given(numbers, into)
    for at, number in ipairs(into and numbers or {}) do into[at] = number end
    return into or numbers
end

local function cross(a, b)
    return { a[2] * b[3] - a[3] * b[2], a[3] * b[1] - a[1] * b[3], a[1] * b[2] - a[2] * b[1] }
end

local function matrix_of(entry)
    local matrix = {}
    for at = 0, 15 do matrix[at + 1] = entry(at % 4, math.floor(at / 4)) end
    return matrix
end

function vec2.angle(x, y)
    return math.deg(y and math.atan2(y, x) or math.atan2(x[2], x[1])) % 360
end

function vec3.spherical_rand(radius, into)
    local z, turn = math.rand(-1, 1), math.rand(0, 2 * math.pi)
    return vec3.mul({ math.sqrt(1 - z * z) * cos(turn), math.sqrt(1 - z * z) * sin(turn), z }, radius, into)
end

mat4, quat = {}, {}
local mat4, quat = mat4, quat

function mat4.idt(into) return given(matrix_of(function(row, column) return row == column and 1 or 0 end), into) end
function mat4.tostring(matrix) return "mat4 {" .. table.concat(matrix, " ") .. "}" end

function mat4.transpose(matrix, into)
    return given(matrix_of(function(row, column) return matrix[4 * row + column + 1] end), into)
end

-- By a matrix, or by a vector. One of three numbers is a point.
function mat4.mul(matrix, other, into)
    local product = {}
    for at = 0, #other - 1 do
        local row, first = at % 4, at - at % 4
        product[at + 1] = 0
        for nth = 0, 3 do
            product[at + 1] = product[at + 1] + matrix[4 * nth + row + 1] * (other[first + nth + 1] or 1)
        end
    end
    return given(product, into)
end

local function cofactor(matrix, row, column)
    local rest = {}
    for at = 0, 15 do
        if at % 4 ~= row and math.floor(at / 4) ~= column then rest[#rest + 1] = matrix[at + 1] end
    end
    return (-1) ^ (row + column) * vec3.dot(rest, cross(table.sub(rest, 4, 6), table.sub(rest, 7, 9)))
end

function mat4.determinant(matrix)
    return vec4.dot(matrix, table.map({ 0, 1, 2, 3 }, function(_, row) return cofactor(matrix, row, 0) end))
end

function mat4.inverse(matrix, into)
    local determinant = mat4.determinant(matrix)
    return given(matrix_of(function(row, column) return cofactor(matrix, column, row) / determinant end), into)
end

function mat4.from_quat(turn, into)
    local w, x, y, z = unpack(turn)
    return given({ 1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y), 0,
        2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x), 0,
        2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y), 0, 0, 0, 0, 1 }, into)
end

-- It takes so many arguments, with or without a matrix before them.
local function transform(count, make)
    return function(first, ...)
        if #first ~= 16 then return make(first, ...) end
        return mat4.mul(first, make(...), (select(count + 1, ...)))
    end
end

mat4.translate = transform(1, function(by) return { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, by[1], by[2], by[3], 1 } end)
mat4.scale = transform(1, function(by) return { by[1], 0, 0, 0, 0, by[2], 0, 0, 0, 0, by[3], 0, 0, 0, 0, 1 } end)
mat4.rotate = transform(2, function(axis, angle)
    return mat4.from_quat({ cos(rad(angle) / 2), unpack(vec3.mul(vec3.normalize(axis), sin(rad(angle) / 2))) })
end)

function mat4.look_at(eye, centre, up, into)
    local back = vec3.normalize(vec3.sub(eye, centre))
    local side = vec3.normalize(cross(up, back))
    local axes = { side, cross(back, side), back }
    return given(matrix_of(function(row, column)
        local axis = axes[row + 1]
        return axis and (axis[column + 1] or -vec3.dot(axis, eye)) or column == 3 and 1 or 0
    end), into)
end

function quat.tostring(turn) return "quat{" .. table.concat(turn, ", ") .. "}" end

-- Each row is the quaternion times four of one of its parts. The largest loses the least.
function quat.from_mat4(m, into)
    local rows = { { 1 + m[1] + m[6] + m[11], m[7] - m[10], m[9] - m[3], m[2] - m[5] },
        { m[7] - m[10], 1 + m[1] - m[6] - m[11], m[2] + m[5], m[9] + m[3] },
        { m[9] - m[3], m[2] + m[5], 1 - m[1] + m[6] - m[11], m[7] + m[10] },
        { m[2] - m[5], m[9] + m[3], m[7] + m[10], 1 - m[1] - m[6] + m[11] } }
    local best = 1
    for nth = 2, 4 do best = rows[nth][nth] > rows[best][best] and nth or best end
    return vec4.normalize(rows[best], into)
end

function quat.slerp(from, to, share, into)
    local agreement = vec4.dot(from, to)
    local angle = math.acos(math.min(math.abs(agreement), 1))
    local function weight(part) return angle < 1e-6 and part or sin(part * angle) / sin(angle) end
    return vec4.add(vec4.mul(from, weight(1 - share)), vec4.mul(to, weight(share) * (agreement < 0 and -1 or 1)), into)
end

-- Of a matrix with no skew and no perspective.
function mat4.decompose(matrix)
    local sign = mat4.determinant(matrix) < 0 and -1 or 1
    local scale = table.map({ 1, 5, 9 }, function(_, at) return sign * vec3.length(table.sub(matrix, at, at + 2)) end)
    local rotation = matrix_of(function(row, column)
        return row < 3 and column < 3 and matrix[4 * column + row + 1] / scale[column + 1] or row == column and 1 or 0
    end)
    return { scale = scale, rotation = rotation, quaternion = quat.from_mat4(rotation),
        translation = table.sub(matrix, 13, 15), skew = { 0, 0, 0 }, perspective = { 0, 0, 0, 1 } }
end
--)lua"
