class Solution {
    public boolean janeWins(int n) {
        int root = (int)Math.sqrt(n);
        return n - root * root < root;
    }
}
